"""A game tree, written as nested lists with ints for leaves."""

from collections.abc import Iterator
from typing import Any

from grader.runtime.inputs.tree import tree

from .kind import Args, Kind
from .pictures import lazily
from .plain import replaced, shorter, smaller_ints
from .text import ordinal


def leaves(nested: Any) -> list[int]:
    """Left to right, which is how the trace numbers them."""
    found, stack = [], [nested]
    while stack:
        item = stack.pop()
        if isinstance(item, list):
            stack += reversed(item)
        else:
            found.append(item)
    return found


def depths(nested: Any, depth: int = 0) -> list[int]:
    """Of each leaf, left to right. The root is at depth 0."""
    if not isinstance(nested, list):
        return [depth]
    return [found for child in nested for found in depths(child, depth + 1)]


def _chains(root: Any) -> Iterator[Any]:
    """Single lines of play, for a fault that needs only depth."""
    deepest = max(depths(root))
    for depth in [*smaller_ints(deepest), deepest] if deepest > 8 else []:
        chain: Any = 1
        for _ in range(depth):
            chain = [chain]
        yield chain


def _mapped(nested: Any, values: dict[int, int]) -> Any:
    if isinstance(nested, list):
        return [_mapped(child, values) for child in nested]
    return values.get(nested, nested)


def _pruned(nested: Any) -> Iterator[Any]:
    if not isinstance(nested, list):
        return
    # A grandchild has the same player to move.
    yield from (below for child in nested if isinstance(child, list) for below in child)
    yield from filter(None, shorter(nested))
    yield from nested[:3]
    for position, child in enumerate(nested):
        yield from (replaced(nested, position, less) for less in _pruned(child))


def _smaller(root: Any) -> Iterator[Args]:
    yield from ((less,) for less in _chains(root))
    yield from ((less,) for less in _pruned(root))
    values = sorted(set(leaves(root)))
    # Ranks keep every comparison as it was.
    for lowest in (1, -sum(value < 0 for value in values)):
        yield (_mapped(root, {value: rank for rank, value in enumerate(values, lowest)}),)
    for value in values:
        yield from ((_mapped(root, {value: less}),) for less in smaller_ints(value))


def _step_text(args: Args, number: Any) -> str | None:
    values = leaves(args[0])
    is_leaf = type(number) is int and 0 <= number < len(values)
    return f"the {ordinal(number + 1)} leaf ({values[number]})" if is_leaf else None


def game_tree() -> Kind:
    """For `f(root)`. The trace holds the number of each leaf evaluated, from 0 at the left."""
    return Kind(smaller=_smaller, draw=lazily("tree"), step_text=_step_text, build={0: tree})
