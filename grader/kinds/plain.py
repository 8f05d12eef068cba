"""Simpler versions of plain data, and the range within which they are still fair inputs."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from .kind import Args
from .text import in_order

T = TypeVar("T")
_Path = tuple[int | str, ...]


def smaller_ints(number: int, floor: int = 0) -> Iterator[int]:
    """Steps towards `floor`, boldest first. Round numbers come early, since they read best."""
    gap = abs(number - floor)
    sign = 1 if number > floor else -1
    power = 10 ** (len(str(gap)) - 1) if gap < 10**100 else 0
    gaps = [0, 1, 2, 3, power // 1000, power // 10, power, gap // 2, gap - gap // 8, gap - 1]
    for nearer in dict.fromkeys(gaps):
        if 0 <= nearer < gap:
            yield floor + sign * nearer


def halves_then_singles(items: Sequence[T]) -> Iterator[range]:
    """Runs of positions to drop, longest first."""
    width = len(items) // 2 or len(items)
    while width:
        for start in reversed(range(0, len(items), width)):
            yield range(start, min(start + width, len(items)))
        width //= 2


def shorter(items: Any) -> Iterator[Any]:
    for run in halves_then_singles(items):
        yield items[: run.start] + items[run.stop :]


def replaced(items: Any, position: int, item: Any) -> Any:
    return items[:position] + type(items)([item]) + items[position + 1 :]


def smaller_values(value: Any) -> Iterator[Any]:
    match value:
        case bool():
            return
        case int():
            yield from smaller_ints(value)
        case float() if abs(value) < 1e300:
            yield from (x for x in (0.0, 1.0, float(int(value)), round(value, 2)) if x != value)
        case str():
            yield from shorter(value)
        case list() | tuple():
            if isinstance(value, list) or len(value) > 3:  # A short tuple is a record.
                yield from shorter(value)
            for position, item in enumerate(value):
                yield from (replaced(value, position, less) for less in smaller_values(item))
        case set() | frozenset():
            yield from map(type(value), smaller_values(in_order(value)))
        case dict():
            yield from map(dict, shorter(list(value.items())))
            for key, item in value.items():
                yield from ({**value, key: less} for less in smaller_values(item))


def _measures(value: Any, path: _Path) -> Iterator[tuple[_Path, float]]:
    """Quantities that reduction may lower. Being sorted or free of repeats counts as 1."""
    if isinstance(value, (int, float)):
        yield (*path, "value"), value
        yield (*path, "negated"), -value
        yield (*path, "non-zero"), value != 0
    elif isinstance(value, (str, list, tuple, set, frozenset, dict)):
        yield (*path, "length"), len(value)
        if isinstance(value, str):
            return
        members = list(value.values() if isinstance(value, dict) else value)
        kinds = set(map(type, members))
        if isinstance(value, list) and (kinds <= {int, float} or kinds == {str}):
            yield (*path, "sorted"), all(a <= b for a, b in itertools.pairwise(members))
            yield (*path, "distinct"), len(set(members)) == len(members)
        if kinds == {list}:
            yield (*path, "rectangular"), len(set(map(len, members))) == 1
        for position, member in enumerate(members):
            is_record = isinstance(value, tuple) and (not path or len(value) <= 3)
            yield from _measures(member, (*path, position if is_record else "each"))


class Envelope:
    """An author's strategy is not known when grading, so its limits are read off its cases."""

    def __init__(self, cases: Iterable[Args]) -> None:
        self._floors: dict[_Path, float] = {}
        for args in cases:
            for path, measure in _measures(args, ()):
                self._floors[path] = min(measure, self._floors.get(path, measure))

    def smaller(self, *args: Any) -> Iterator[Args]:
        for position, arg in enumerate(args):
            for less in smaller_values(arg):
                candidate = replaced(args, position, less)
                if all(m >= self._floors.get(path, m) for path, m in _measures(candidate, ())):
                    yield candidate
