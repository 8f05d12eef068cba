"""Values as a student reads them: long ones are cut around the place where they differ."""

import itertools
import re
from typing import Any, NamedTuple

from grader.exercise.compare import same
from grader.kinds.text import literal

_ATOM = re.compile(r"[\w.'\"+-]*")
_FLAT_CONTAINER = re.compile(r"\w*[(\[{][^()\[\]{}]*[)\]}]")


class Excerpt(NamedTuple):
    before: str
    differs: str = ""
    after: str = ""

    def __str__(self) -> str:
        return "".join(self)


def points(number: float | None) -> str:
    return "–" if number is None else f"{number:.2f}".rstrip("0").rstrip(".")


def cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit * 3 // 4]} … {text[-(limit // 4) :]}"


def contrasted(theirs: Any, right: Any, limit: int) -> tuple[Excerpt, Excerpt]:
    """Both values, each in about `limit` characters, with the first difference picked out."""
    texts = literal(theirs), literal(_written_like(right, theirs))
    if texts[0] == texts[1]:
        return Excerpt(cut(texts[0], limit)), Excerpt(cut(texts[1], limit))
    position = next(i for i, (a, b) in enumerate(itertools.zip_longest(*texts)) if a != b)
    if {text[position : position + 1] for text in texts} in ({",", end} for end in ")]}"):
        position += 1  # One has ended, so the difference is the other's next item.
        return _ended(texts[0], position, limit), _ended(texts[1], position, limit)
    start = position - len(_atom(texts[0][max(0, position - limit // 4) : position][::-1], 0))
    return _around(texts[0], start, limit), _around(texts[1], start, limit)


def _atom(text: str, start: int) -> str:
    found = _ATOM.match(text, start)
    return found[0] if found else ""


def _ended(text: str, position: int, limit: int) -> Excerpt:
    return _around(text, position + 1 if text[position - 1] == "," else position - 1, limit)


def _around(text: str, start: int, limit: int) -> Excerpt:
    item = _FLAT_CONTAINER.match(text, start)
    end = start + min(len(item[0] if item else _atom(text, start)) or 1, limit // 2)
    if len(text) <= limit:
        return Excerpt(text[:start], text[start:end], text[end:])
    first = max(0, start - limit // 3)
    last = first + limit
    return Excerpt(
        ("… " if first else "") + text[first:start],
        text[start:end],
        text[end:last] + (" …" if last < len(text) else ""),
    )


def _written_like(right: Any, theirs: Any) -> Any:
    """`right` in the student's containers and key order, so that only content differs."""
    if isinstance(right, dict) and isinstance(theirs, dict):
        shared = {key: _written_like(right[key], theirs[key]) for key in theirs if key in right}
        return shared | {key: value for key, value in right.items() if key not in shared}
    if isinstance(right, (list, tuple)) and isinstance(theirs, (list, tuple)):
        return type(theirs)([*map(_written_like, right, theirs), *right[len(theirs) :]])
    return theirs if same(theirs, right) else right
