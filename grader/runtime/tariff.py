"""What builtins cost: a step for each item that they search or rebuild.

Shifting or copying a list is free. Operations are recognised by value, not by name, so aliases
and functions passed as a `key` pay too.
"""

import copy
import functools
import heapq
import itertools
import math
import operator
import sys
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, Iterable, Iterator, Sized
from types import BuiltinFunctionType, MethodDescriptorType, MethodWrapperType
from types import WrapperDescriptorType as SlotWrapperType
from typing import Any, cast

from .meter import charge
from .recursion import lend

_SEQUENCES = (list, tuple, deque)
_HASHED: tuple[Any, ...] = (set, frozenset, dict, type({}.keys()), type({}.items()))
_SCANNED: tuple[Any, ...] = (str, bytes, bytearray, type({}.values()))
_SEARCHED: tuple[Any, ...] = (*_SEQUENCES, *_SCANNED)
_COPIED: tuple[Any, ...] = (*_SEQUENCES, str, reversed, type(reversed([])))

Price = Callable[..., Any]
"""Charges for a call, and makes it. It makes it directly, since its frame is lent, and no other."""
_OWN_FRAMES = 2


def _length(items: Any) -> int:
    try:
        return len(items)
    except OverflowError:
        return sys.maxsize


def _charge_one(name: str) -> bool:
    charge(1, name)
    return True


def _counted(items: Iterable[Any], name: str) -> Iterator[Any]:
    # Not a generator, whose frame would stand in any recursion that passes through `items`.
    return itertools.compress(items, map(_charge_one, itertools.repeat(name)))


def consumed(items: Any, name: str) -> Any:
    """Charge for reading `items` through: at once if the length is known, else as it is read."""
    if isinstance(items, Sized):
        charge(_length(items), name)
    elif isinstance(items, Iterator) and not hasattr(items, "gi_frame"):  # Generators count.
        return _counted(items, name)
    return items


def _with_priced_key(options: dict[str, Any]) -> dict[str, Any]:
    return {**options, "key": priced(options["key"])} if "key" in options else options


def _read(position: int, function: Any, args: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(args) <= position:
        return args
    return (*args[:position], consumed(args[position], function.__name__), *args[position + 1 :])


def _reads_first(function: Any, /, *args: Any, **options: Any) -> Any:
    return function(*_read(0, function, args), **_with_priced_key(options))


def _reads_second(function: Any, /, *args: Any, **options: Any) -> Any:
    return function(*_read(1, function, args), **_with_priced_key(options))


def _extreme(function: Any, /, *args: Any, **options: Any) -> Any:
    if len(args) == 1:
        args = _read(0, function, args)
    return function(*args, **_with_priced_key(options))


def _copies(function: Any, /, *args: Any, **options: Any) -> Any:
    if args and not isinstance(args[0], _COPIED):
        args = _read(0, function, args)
    return function(*args, **options)


def _stops_early(function: Any, items: Any, /) -> Any:
    return function(_counted(items, function.__name__))


def _applies(function: Any, applied: Any, /, *args: Any, **options: Any) -> Any:
    if function is functools.reduce:
        args = _read(0, function, args)
    elif function is not functools.partial:
        args = tuple(_counted(iter(items), function.__name__) for items in args)
    return function(priced(applied), *args, **options)


def _deep_copies(function: Any, value: Any, /, memo: Any = None) -> Any:
    seen = {} if memo is None else memo
    before = len(seen)
    result = function(value, seen)
    if isinstance(value, _SEQUENCES) and len(seen) - before <= 2:
        return result  # A flat list, which is free to copy.
    charge(len(seen) - before + (len(value) if isinstance(value, Sized) else 0), "deepcopy")
    return result


def _contains(_function: Any, /, *args: Any, **_options: Any) -> Any:
    items, item = args
    return item in searched(items)


def _stand_in(price: Price, function: Any, *owner: Any) -> Price:
    """A closure, since a partial's frame in C would halve the depth that recursion may reach."""

    def call(*args: Any, **options: Any) -> Any:
        if price is _extreme and len(args) > 1 and not options:  # The commonest call, and free.
            return function(*args)
        lend(_OWN_FRAMES)
        try:
            return price(function, *owner, *args, **options)
        finally:
            lend(-_OWN_FRAMES)

    return call


_STAND_INS: dict[int, Price] = {
    id(function): _stand_in(price, function)
    for price, functions in [
        (_extreme, [min, max]),
        (_reads_first, [sum, sorted, set, frozenset, dict, Counter, OrderedDict]),
        (_reads_first, [heapq.heapify, math.fsum, math.prod, operator.countOf, operator.indexOf]),
        (_contains, [operator.contains]),
        (_reads_second, [heapq.nsmallest, heapq.nlargest]),
        (_copies, [list, tuple, deque, copy.copy]),
        (_stops_early, [any, all]),
        (_applies, [map, filter, functools.reduce, functools.partial]),
        (_deep_copies, [copy.deepcopy]),
    ]
    for function in functions  # type: ignore[attr-defined]
}


def _searches(method: Any, owner: Any, /, *args: Any) -> Any:
    """A search from the front pays for the items that it passes."""
    steps = 0
    if isinstance(owner, _SEQUENCES) and args:
        base: Any = (
            list if isinstance(owner, list) else tuple if isinstance(owner, tuple) else deque
        )
        start = args[1] if len(args) > 1 and isinstance(args[1], int) else 0
        try:
            steps = base.index(owner, *args) + 1 - max(start, 0)
        except ValueError:
            steps = len(owner)
    elif isinstance(owner, _SCANNED):
        steps = len(owner)
    charge(steps, "in" if method.__name__ == "__contains__" else method.__name__)
    return method(*args)


def _reads_owner(method: Any, owner: Any, /, *args: Any, **options: Any) -> Any:
    if isinstance(owner, (*_SEQUENCES, *_HASHED, *_SCANNED)):
        charge(len(cast(Sized, owner)), method.__name__)
    return method(*args, **_with_priced_key(options))


def _copies_owner(method: Any, owner: Any, /, *args: Any) -> Any:
    return _reads_owner(method, owner, *args) if isinstance(owner, _HASHED) else method(*args)


def _reads_others(method: Any, owner: Any, /, *args: Any, **options: Any) -> Any:
    name = method.__name__
    if name == "fromkeys":
        return method(*_read(0, method, args), **options)
    return method(*[consumed(other, name) for other in args], **options)


def _compares_sets(method: Any, owner: Any, /, *args: Any) -> Any:
    """With another set, these walk the owner at most; any other collection is read in full."""
    name = method.__name__
    smaller_only = name in ("intersection", "isdisjoint", "issuperset")
    sets = [other for other in args if isinstance(other, (set, frozenset))]
    charge(min(map(len, [owner, *sets])) if smaller_only and sets else 0, name)
    charge(0 if smaller_only else len(owner), name)
    return method(*[x if isinstance(x, (set, frozenset)) else consumed(x, name) for x in args])


def _merges(method: Any, owner: Any, /, *args: Any) -> Any:
    charge(len(owner), method.__name__)
    return method(*[consumed(other, method.__name__) for other in args])


METHODS: dict[str, Price] = {
    name: price
    for price, names in [
        (_searches, "index remove __contains__"),
        (_reads_owner, "count sort"),
        (_copies_owner, "copy"),
        (_reads_others, "update difference_update symmetric_difference_update fromkeys"),
        (_merges, "union symmetric_difference intersection_update"),
        (_compares_sets, "intersection difference isdisjoint issubset issuperset"),
    ]
    for name in names.split()
}
NAMES = frozenset(METHODS) | {
    *("min", "max", "sum", "sorted", "set", "frozenset", "dict", "list", "tuple", "any", "all"),
    *("Counter", "OrderedDict", "heapify", "fsum", "prod", "nsmallest", "nlargest", "deque"),
    *("map", "filter", "reduce", "partial", "deepcopy", "contains", "countOf", "indexOf"),
}


def priced(function: Any) -> Any:
    """`function` itself, or a stand-in that charges for its work."""
    if stand_in := _STAND_INS.get(id(function)):
        return stand_in
    kind = type(function)
    if kind is BuiltinFunctionType or kind is MethodWrapperType:
        if price := METHODS.get(function.__name__):
            return _stand_in(price, function, function.__self__)
    elif kind in (MethodDescriptorType, SlotWrapperType) and function.__name__ in METHODS:
        return lambda owner, *args, **options: priced(function.__get__(owner))(*args, **options)
    return function


class _Search:
    __slots__ = ("items",)

    def __init__(self, items: Any) -> None:
        self.items = items

    def __contains__(self, item: Any) -> bool:
        items = self.items
        if type(items) in _SEQUENCES:  # The commonest case, without the detours for subclasses.
            found = item in items
            charge(items.index(item) + 1 if found else len(items), "in")
            return found
        if isinstance(items, _SEQUENCES):
            return bool(_searches(items.__contains__, items, item))
        return item in consumed(items, "in")


def searched(items: Any) -> Any:
    """The right side of `in`."""
    if isinstance(items, _HASHED):
        return items
    if isinstance(items, _SEARCHED):
        return _Search(items)
    return consumed(items, "in") if isinstance(items, Iterator) else items


_OPERATORS = {"-": operator.sub, "|": operator.or_, "&": operator.and_, "^": operator.xor}


def _charge_operator(symbol: str, left: Any, right: Any) -> None:
    sizes = len(left), len(right) if isinstance(right, Sized) else 0
    if symbol == "&" and isinstance(right, _HASHED):
        steps = min(sizes)
    elif (
        symbol == "-" and isinstance(left, (set, frozenset)) and isinstance(right, (set, frozenset))
    ):
        steps = sizes[0]
    else:
        steps = sum(sizes)
    charge(steps, f"set {symbol}")


def combine(symbol: str, left: Any, right: Any) -> Any:
    """A binary operator, which rebuilds its operands if they are sets or dicts."""
    if isinstance(left, _HASHED):
        _charge_operator(symbol, left, right)
    return _OPERATORS[symbol](left, right)


def operand(symbol: str, right: Any, left: Any = None) -> Any:
    """The right side of `|=` and the like. A frozenset on the left is rebuilt."""
    if isinstance(left, frozenset):
        _charge_operator(symbol, left, right)
    elif isinstance(right, _HASHED):
        steps = min(len(left), len(right)) if symbol == "&" and left else len(right)
        charge(steps, f"set {symbol}")
    return right


def unpacked(items: Any) -> Any:
    """What `*` or `**` spreads into a set, a dict or a call."""
    return items if isinstance(items, _SEQUENCES) else consumed(items, "unpacking")


def hashed(items: Any) -> Any:
    return consumed(items, "set")
