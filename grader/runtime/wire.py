"""Values as tagged JSON: how answers leave the sandbox, and how cases are frozen.

A list, string, float, bool, None or modest int is itself. Anything else is an object with one key:
t tuple, s set, f frozenset, d dict (keys, then values), i hex int, r exception, o any other object.
"""

import json
import marshal
import numbers
from collections import deque
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from hashlib import blake2s
from json.encoder import c_make_encoder, encode_basestring_ascii  # type: ignore[attr-defined]
from typing import Any

MAX_DEPTH = 400
MAX_ROOM = 2_000_000
_BIG = 1 << 64
_ATOMS = frozenset({float, bool, type(None)})
_INTS = frozenset({int})
_STRINGS = frozenset({str})

# JSONEncoder makes one of these for each value, which takes longer than encoding a small one.
_pieces = c_make_encoder(None, repr, encode_basestring_ascii, None, ":", ",", False, False, True)


def to_json(encoded: Any) -> str:
    return "".join(_pieces(encoded, 0))


def snapshot(value: Any) -> bytes:
    """Plain data as bytes, far quicker than as JSON; empty if it is not plain.

    The grader never loads a snapshot that a child made.
    """
    try:
        # Version 2 has no back-references, so equal labels arrive as different objects.
        return marshal.dumps(value, 2)
    except ValueError:
        return b""


def fingerprint(data: bytes) -> str:
    return blake2s(data).hexdigest()


@dataclass(frozen=True, eq=False)
class Opaque:
    """An object that is not plain data. It equals nothing."""

    type: str

    def __repr__(self) -> str:
        return f"<{self.type} object>"


@dataclass(frozen=True)
class Raised:
    """Stands for the answer where a call raised an exception that the exercise allows."""

    type: str

    def __repr__(self) -> str:
        return f"<raises {self.type}>"


class TooLargeError(Exception):
    """A value is over its allowance of items, or is nested without end."""


class Encoder:
    """Reads values by content, until `room` items (or 16-byte pieces of long ones) are used."""

    __slots__ = ("room",)

    def __init__(self, room: int = MAX_ROOM) -> None:
        self.room = room

    def encode(self, value: Any, depth: int = 0) -> Any:
        kind = type(value)
        if kind is int:
            if -_BIG < value < _BIG:
                return value
            self._use(value.bit_length() >> 6)
            return {"i": hex(value)}
        if kind is list:
            return self._each(value, depth)
        if kind is tuple:
            return {"t": self._each(value, depth)}
        if kind in _ATOMS:
            return value
        if kind is str:
            self._use(len(value) >> 4)
            return value
        if kind is not set and isinstance(value, (dict, Mapping)):
            return {"d": [self._each(value.keys(), depth), self._each(value.values(), depth)]}
        if isinstance(value, (set, Set)):
            # Sorted, so that equal sets always make equal text.
            members = self._each(value, depth)
            members.sort(key=repr)
            return {"f" if isinstance(value, frozenset) else "s": members}
        return self._unusual(value, depth)

    def _unusual(self, value: Any, depth: int) -> Any:
        if isinstance(value, tuple):
            return {"t": self._each(value, depth)}
        if isinstance(value, (list, deque, range)):
            return self._each(value, depth)
        if isinstance(value, Raised):
            return {"r": value.type}
        if depth < MAX_DEPTH:
            if isinstance(value, str):
                return self.encode(str.__str__(value), depth + 1)
            if isinstance(value, int):
                return self.encode(int.__int__(value), depth + 1)
            if hasattr(type(value), "tolist"):
                return self.encode(value.tolist(), depth + 1)
            if isinstance(value, numbers.Number) and not isinstance(value, complex):
                return self.encode(_plain_number(value), depth + 1)
        return {"o": type(value).__name__[:60]}

    def _each(self, values: Any, depth: int) -> list[Any]:
        self.room -= len(values)
        if self.room < 0 or depth >= MAX_DEPTH:
            raise TooLargeError
        items = list(values)
        if len(items) > 12:
            kinds = set(map(type, items))
            if kinds == _INTS and min(items) > -_BIG and max(items) < _BIG:
                return items
            if kinds == _STRINGS:
                self._use(sum(map(len, items)) >> 4)
                return items
        depth += 1
        for position, item in enumerate(items):
            kind = type(item)
            if not (
                (kind is int and -_BIG < item < _BIG)
                or (kind is str and len(item) < 16)
                or kind in _ATOMS
            ):
                items[position] = self.encode(item, depth)
        return items

    def _use(self, room: int) -> None:
        self.room -= room
        if self.room < 0:
            raise TooLargeError


def _plain_number(value: Any) -> int | float:
    try:
        whole = int(value)
    except (OverflowError, ValueError):
        return float(value)
    return whole if whole == value and not isinstance(value, float) else float(value)


def _hashable(members: list[Any]) -> list[Any]:
    # Building a set of many members that share a hash takes quadratic time.
    if len(members) > 200 and len({hash(member) for member in members}) * 8 < len(members):
        raise ValueError("colliding keys")
    return members


def _untag(item: dict[str, Any]) -> Any:
    match item:
        case {"t": list(members)}:
            return tuple(members)
        case {"d": [list(keys), list(values)]}:
            return dict(zip(_hashable(keys), values, strict=True))
        case {"i": str(digits)}:
            return int(digits, 16)
        case {"s": list(members)}:
            return set(_hashable(members))
        case {"f": list(members)}:
            return frozenset(_hashable(members))
        case {"r": str(name)}:
            return Raised(name)
        case {"o": str(name)}:
            return Opaque(name if name.isidentifier() else "unnamed")
    return item


_from_json = json.JSONDecoder(object_hook=_untag).decode


def dumps(value: Any) -> str:
    """The text of a trusted value."""
    return to_json(Encoder(1 << 62).encode(value))


def loads(text: str) -> Any:
    """The value of a trusted text."""
    return _from_json(text)


def loads_untrusted(data: bytes) -> Any:
    """Raises ValueError, and nothing else, for whatever an honest `Encoder` could not write."""
    try:
        value = _from_json(data.decode("ascii"))
    except (TypeError, RecursionError) as error:
        raise ValueError("malformed value") from error
    if data.count(b"[") + data.count(b"{") > MAX_DEPTH:
        _limit_depth(value)
    return value


def _limit_depth(value: Any) -> None:
    level: Iterable[Any] = [value]
    for _ in range(MAX_DEPTH + 3):
        below: list[Any] = []
        for item in level:
            if isinstance(item, (list, tuple, set, frozenset, dict)):
                below += item
                if isinstance(item, dict):
                    below += item.values()
        if not below:
            return
        level = below
    raise ValueError("nested too deeply")
