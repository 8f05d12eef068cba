import math
import operator
from collections.abc import Callable
from typing import Any

CHANGED = "changed"


def key_of(label: str) -> int:
    return int(label.rstrip("abcdefghijklmnopqrstuvwxyz"))


def _comparison(test: Callable[[Any, Any], Any]) -> Any:
    def compare(self: "Item", other: Any) -> Any:
        if not hasattr(other, "_met"):  # Each list in a call has its own copy of this class.
            return test(0, other) if other in (math.inf, -math.inf) else NotImplemented
        a, b = self._label, other._label
        if self._met != b or other._met != a:
            self._met, other._met = b, a
            self._observe((a, b) if a < b else (b, a))
        return test(self._key, other._key)

    return compare


class Item:
    """It can only be compared. Item("3a") and Item("3b") are equal, and both follow Item("2")."""

    __slots__ = ("_key", "_label", "_met", "_observe")
    __lt__, __le__, __eq__ = map(_comparison, (operator.lt, operator.le, operator.eq))
    __gt__, __ge__, __ne__ = map(_comparison, (operator.gt, operator.ge, operator.ne))

    def __init__(self, label: str, observe: Callable[[Any], Any] = id) -> None:
        self._label, self._key, self._observe = label, key_of(label), observe
        self._met = ""  # Comparing the same two items again at once is not a new step.

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return self._label

    tolist = __repr__  # How the grader reads an item in an answer.


def _change(method: Callable[..., Any]) -> Any:
    def change(self: "Items", *args: Any, **options: Any) -> Any:
        before = list(map(id, self))
        result = method(self, *args, **options)
        if list(map(id, self)) != before:
            self._observe(CHANGED)
        return result

    return change


def _changing(*methods: Any) -> list[Any]:
    return [_change(method) for method in methods]


class Items(list[Item]):
    _observe: Callable[[Any], Any] = id
    append, extend, insert = _changing(list.append, list.extend, list.insert)
    pop, remove, clear = _changing(list.pop, list.remove, list.clear)
    sort, reverse, __iadd__ = _changing(list.sort, list.reverse, list.__iadd__)
    __setitem__, __delitem__ = _changing(list.__setitem__, list.__delitem__)

    def __reduce__(self) -> Any:
        return list, (list(self),)


def comparable(labels: list[str], observe: Callable[[Any], Any] = id) -> list[Item]:
    """A list that reports each pair of its items that is compared, and any change to itself."""
    items = Items([Item(label, observe) for label in labels])
    items._observe = observe
    return items
