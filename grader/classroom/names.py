"""People's names and ids, for comparing and for naming files."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
_PLAIN = re.compile(r"[a-z0-9][a-z0-9_@+.-]{0,79}(?<!\.)")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


def safe_name(student: str) -> str:
    """A file name on any system. Distinct ids get distinct names, even where case is ignored."""
    if _PLAIN.fullmatch(student) and not _WINDOWS_DEVICE.match(student):
        return student
    readable = re.sub(r"[^A-Za-z0-9@+-]+", "_", _unaccented(student))[:60].strip("_-")
    return f"{readable}~{hashlib.sha256(student.encode(errors='replace')).hexdigest()[:10]}"


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip().casefold()


def words(text: str) -> list[str]:
    """In lower case, without accents or punctuation."""
    return re.findall(r"[^\W_]+", (text if text.isascii() else _unaccented(text)).casefold())


def squashed(text: str) -> str:
    return "".join(words(text))


def name_key(name: str) -> str:
    """Equal for "Ada Okafor" and "OKAFOR, Ada"."""
    return " ".join(sorted(words(name)))


def some_of(names: Sequence[str], most: int = 12) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return "; ".join(names[:most]) + more


def unique(pairs: Iterable[tuple[str, T]]) -> dict[str, T | None]:
    """An index in which a key that two share finds nothing."""
    index: dict[str, T | None] = {}
    for key, value in pairs:
        index[key] = value if index.get(key, value) is value else None
    return index
