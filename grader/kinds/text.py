"""Values as the Python source that a student would type for them."""

import math
import re
from typing import Any

_LONGEST_INT_BITS = 12_000  # repr refuses an int of over 4,300 digits.
# Controls, marks that reorder text, and surrogates, which UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def in_order(members: Any) -> list[Any]:
    """A set's members in an order that does not depend on the hash seed."""
    return sorted(members, key=lambda m: (0, m, "") if type(m) is int else (1, 0, literal(m)))


def literal(value: Any) -> str:
    match value:
        case int() if value.bit_length() > _LONGEST_INT_BITS:
            return hex(value)
        case float() if not math.isfinite(value):
            return str(value).replace("inf", "math.inf").replace("nan", "math.nan")
        case list():
            return f"[{_joined(value)}]"
        case tuple():
            return f"({_joined(value)}{',' if len(value) == 1 else ''})"
        case set():
            return f"{{{_joined(in_order(value))}}}" if value else "set()"
        case frozenset():
            return f"frozenset({literal(set(value)) if value else ''})"
        case dict():
            return f"{{{', '.join(f'{literal(k)}: {literal(v)}' for k, v in value.items())}}}"
    return repr(value)


def _joined(values: Any) -> str:
    return ", ".join(map(literal, values))


def show(value: Any, limit: int = 80) -> str:
    """For use in a sentence: long values lose their middle."""
    text = literal(value)
    return text if len(text) <= limit else f"{text[: limit * 2 // 3]}…{text[-(limit // 3) :]}"


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    endings = {} if number // 10 % 10 == 1 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def printable(text: str) -> str:
    """With escapes in place of characters that a terminal or a browser would act on."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)
