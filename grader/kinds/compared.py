"""Lists of items whose comparisons are observed.

An item is written as its key, with letters that tell equal keys apart: ["3a", "1", "3b"].
"""

import itertools
import string
from collections import Counter
from collections.abc import Iterator
from typing import Any

from grader.runtime.inputs.compared import CHANGED, comparable, key_of

from .kind import Args, Kind
from .pictures import lazily
from .plain import replaced, shorter
from .text import show

Pair = tuple[str, str]


def _letters(number: int) -> str:
    rest, last = divmod(number, 26)
    return (_letters(rest - 1) if rest else "") + string.ascii_lowercase[last]


def labelled(*lists: list[int]) -> Args:
    """The lists of keys as lists of items, with equal keys lettered in the order given."""
    totals = Counter(itertools.chain(*lists))
    turns = {key: itertools.count() for key in totals}
    return tuple(
        [f"{key}{_letters(next(turns[key])) if totals[key] > 1 else ''}" for key in keys]
        for keys in lists
    )


def comparisons(trace: list[Any]) -> list[Pair]:
    """The pairs compared, each in text order."""
    return [pair for pair in trace if type(pair) is tuple and tuple(map(type, pair)) == (str, str)]


def changed(trace: list[Any]) -> bool:
    """Whether the call changed a list that it was given."""
    return CHANGED in trace


def disorder(answer: list[str], expected: list[str], trace: list[Any], *, stable: bool) -> str:
    """In words, what keeps a call from having sorted its items; "" if nothing does."""
    if changed(trace):
        return "The call changed a list that it was given. Build a new one."
    if answer == expected:
        return ""
    given, returned = Counter(expected), Counter(answer)
    for item in returned - given:
        why = "more than once" if item in given else "although it was not given"
        return f"Your result holds {show(item)} {why}."
    for item in given - returned:
        return f"Your result lacks {item}."
    for a, b in itertools.pairwise(answer):
        if key_of(a) > key_of(b):
            return f"Your result has {a} before {b}, which is smaller."
    a, b = next(pair for pair in zip(answer, expected, strict=True) if pair[0] != pair[1])
    return f"{a} and {b} are equal, and {b} came first, but you put it after {a}." if stable else ""


def _smaller(*lists: list[str]) -> Iterator[Args]:
    keys = tuple([key_of(item) for item in items] for items in lists)
    for position, each in enumerate(keys):
        yield from (labelled(*replaced(keys, position, fewer)) for fewer in shorter(each))
    ranks = {key: rank for rank, key in enumerate(sorted(set(itertools.chain(*keys))), 1)}
    yield labelled(*([ranks[key] for key in each] for each in keys))


def comparable_items(lists: int = 1) -> Kind:
    """For a function of that many lists. Read its trace with `comparisons`. Reduction keeps a
    sorted list sorted."""
    return Kind(
        smaller=_smaller, build=dict.fromkeys(range(lists), comparable), draw=lazily("sorting")
    )


def _pruned(tree: Any) -> Iterator[Any]:
    if tree:
        left, key, right = tree
        yield from (None, left, right)
        yield from ((less, key, right) for less in _pruned(left))
        yield from ((left, key, less) for less in _pruned(right))


def nested_tree() -> Kind:
    """For `f(tree)`, where a binary tree is None or (left, key, right)."""
    return Kind(
        smaller=lambda tree: ((less,) for less in _pruned(tree)),
        draw=lazily("sorting", function="draw_tree"),
    )
