"""What a kind's own rules find wrong, for a check to raise as `Wrong(flaw.message, at=flaw.at)`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .text import literal


class Flaw(NamedTuple):
    message: str
    at: Mapping[str, Any] = {}


def hashable(value: Any) -> Any:
    """A value from student code as something to look up: a list serves as a tuple."""
    if isinstance(value, (list, tuple)):
        return tuple(map(hashable, value))
    return literal(value) if isinstance(value, (set, dict)) else value
