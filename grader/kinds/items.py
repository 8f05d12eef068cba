"""A list of (weight, value) pairs, and a capacity."""

from collections.abc import Iterator

from .kind import Args, Kind
from .pictures import lazily
from .plain import halves_then_singles, replaced, smaller_ints


def _smaller(items: list[tuple[int, int]], capacity: int) -> Iterator[Args]:
    for run in halves_then_singles(items):
        rest = items[: run.start] + items[run.stop :]
        yield rest, capacity
        freed = sum(weight for weight, _ in items[run.start : run.stop])
        if freed <= capacity:
            yield rest, capacity - freed
    if capacity > 9:
        yield [(max(1, weight // 2), value) for weight, value in items], capacity // 2
    yield from ((items, less) for less in smaller_ints(capacity))
    if any(value > 9 for _, value in items):
        yield [(weight, value // 10) for weight, value in items], capacity
    for position, (weight, value) in enumerate(items):
        for lighter in smaller_ints(weight, 1):
            changed = replaced(items, position, (lighter, value))
            yield changed, capacity
            if capacity >= weight - lighter:
                yield changed, capacity - (weight - lighter)
        for less in smaller_ints(value):
            yield replaced(items, position, (weight, less)), capacity


def items() -> Kind:
    """For `f(items, capacity)`."""
    return Kind(smaller=_smaller, draw=lazily("items"))
