"""Judging values by content: a tuple serves as a list, 3.0 as 3, and a list as a set."""

import math
import types
import typing
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from grader.errors import AuthorError
from grader.kinds.text import count, in_order, show
from grader.runtime.wire import Opaque

Conform = Callable[[Any], Any]
_SEQUENCES = (list, tuple)
_SETS = (set, frozenset)


class Wrong(Exception):
    """Raised by a check. The student reads `message`, and pictures mark what `at` points to."""

    def __init__(self, message: str, *, at: Mapping[str, Any] = {}, share: float = 0) -> None:
        """`share`, from 0 to 1, is what this case still earns where the check is on a scale."""
        super().__init__(message)
        self.message = message
        self.at = at
        self.share = share


class ShapeError(Exception):
    def __init__(self, value: Any, wanted: str) -> None:
        self.value = value
        self.wanted = wanted


def _as_set(value: Any) -> set[Any]:
    if isinstance(value, (*_SETS, *_SEQUENCES)):
        try:
            members = set(map(_frozen, value))
        except TypeError:
            raise ShapeError(value, "a set") from None
        if len(members) == len(value):
            return members
        raise ShapeError(value, "a set, or a sequence without repeats")
    raise ShapeError(value, "a set")


def _frozen(value: Any) -> Any:
    if isinstance(value, _SEQUENCES):
        return tuple(map(_frozen, value))
    return frozenset(value) if isinstance(value, set) else value


def _whole(value: Any) -> int:
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise ShapeError(value, "a whole number")


def _truth(value: Any) -> bool:
    if value in (True, False):
        return bool(value)
    raise ShapeError(value, "True or False")


def _instance(kinds: Any, wanted: str) -> Conform:
    def conform(value: Any) -> Any:
        if isinstance(value, kinds):
            return value
        raise ShapeError(value, wanted)

    return conform


_sequence = _instance(_SEQUENCES, "a list")
_mapping = _instance(dict, "a dict")
_SCALARS: dict[Any, Conform] = {
    int: _whole,
    bool: _truth,
    float: _instance((int, float), "a number"),
    str: _instance(str, "a string"),
    None: _instance(type(None), "None"),
    type(None): _instance(type(None), "None"),
    object: lambda value: value,
    Any: lambda value: value,
}


def conformer(shape: Any) -> Conform:
    """A function that gives a value the type `shape`, or raises ShapeError."""
    if isinstance(shape, Hashable) and shape in _SCALARS:
        return _SCALARS[shape]
    origin, args = typing.get_origin(shape) or shape, typing.get_args(shape)
    inner = [conformer(arg) for arg in args if arg is not ...] or [_SCALARS[object]] * 2
    first = inner[0]
    if origin in (typing.Union, types.UnionType):
        return lambda value: _either(inner, value)
    if origin is tuple and args and ... not in args:
        return lambda value: _record(inner, value)
    if origin in _SEQUENCES:
        return lambda value: origin(map(first, _sequence(value)))
    if origin in _SETS:
        return lambda value: origin(_frozen(first(m)) for m in in_order(_as_set(value)))
    if origin is dict:
        return lambda value: {first(k): inner[1](v) for k, v in _mapping(value).items()}
    raise AuthorError(
        f"returns={shape!r} is not plain data. Use int, float, bool, str, None, object, "
        "list, tuple, set, dict and unions of them."
    )


def _record(fields: list[Conform], value: Any) -> tuple[Any, ...]:
    if not isinstance(value, _SEQUENCES) or len(value) != len(fields):
        raise ShapeError(value, f"a tuple of {len(fields)} values")
    return tuple(conform(item) for conform, item in zip(fields, value, strict=True))


def _either(choices: list[Conform], value: Any) -> Any:
    errors = []
    for conform in choices:
        try:
            return conform(value)
        except ShapeError as error:
            errors.append(error)
    inside = [error for error in errors if error.value is not value]
    raise inside[0] if inside else ShapeError(value, " or ".join(e.wanted for e in errors))


def is_lazy(value: Any) -> bool:
    lazy = ("generator", "map", "filter", "zip", "reversed", "enumerate", "chain")
    return isinstance(value, Opaque) and (value.type in lazy or value.type.endswith("iterator"))


def same(answer: Any, expected: Any, *, tolerance: float = 0.0) -> bool:
    """Whether `answer` has the content of `expected`. `tolerance` is relative and absolute."""
    return answer == expected or difference(answer, expected, tolerance) is None


def difference(
    answer: Any, expected: Any, tolerance: float = 0.0, subject: str = "Your result"
) -> Wrong | None:
    """The first place where the two differ. `at["path"]` holds the indices and keys to it."""
    found = _differ(answer, expected, tolerance)
    if found is None:
        return None
    path, words = found
    place = "".join(f"[{show(key, 30)}]" for key in path)
    return Wrong(f"{subject}{f' at {place}' if place else ''} {words}.", at={"path": path})


def _differ(answer: Any, expected: Any, tolerance: float) -> tuple[tuple[Any, ...], str] | None:
    if answer == expected or _close(answer, expected, tolerance):
        return None
    if isinstance(expected, _SEQUENCES) and isinstance(answer, _SEQUENCES):
        if found := _first(enumerate(zip(answer, expected, strict=False)), tolerance):
            return found
        if len(answer) == len(expected):
            return None
        return (), f"has {count(len(answer), 'item')}, and should have {len(expected):,}"
    if isinstance(expected, dict) and isinstance(answer, dict):
        pairs = ((key, (answer[key], value)) for key, value in expected.items())
        return _members(set(answer), set(expected), "the key ") or _first(pairs, tolerance)
    if isinstance(expected, _SETS):
        try:
            return _members(_as_set(answer), set(expected), "")
        except ShapeError as error:
            return (), f"is {show(answer)}, and should be {error.wanted}"
    return (), f"is {show(answer)}, and should be {show(expected)}"


def _first(pairs: Any, tolerance: float) -> tuple[tuple[Any, ...], str] | None:
    for key, (answer, expected) in pairs:
        if found := _differ(answer, expected, tolerance):
            return (key, *found[0]), found[1]
    return None


def _members(answer: set[Any], expected: set[Any], noun: str) -> tuple[tuple[()], str] | None:
    if missing := expected - answer:
        return (), f"lacks {noun}{show(in_order(missing)[0])}"
    if extra := answer - expected:
        return (), f"should not hold {noun}{show(in_order(extra)[0])}"
    return None


def _close(answer: Any, expected: Any, tolerance: float) -> bool:
    if not (isinstance(answer, (int, float)) and isinstance(expected, (int, float))):
        return False
    if answer != answer:
        return bool(expected != expected)
    try:
        return bool(tolerance) and math.isclose(
            answer, expected, rel_tol=tolerance, abs_tol=tolerance
        )
    except OverflowError:
        return False
