"""The archive of feedback, in the form that each LMS takes back."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from grader.authoring.engine import add_entry, zipped
from grader.exercise.upload import split_name
from grader.kinds.text import printable

from .downloads import Handin
from .gradebook import Row
from .names import safe_name
from .policy import number
from .roster import Lms


class Feedback(NamedTuple):
    row: Row
    html: bytes
    text: str


def write_archive(path: Path, lms: Lms, work: Iterable[tuple[Handin, list[Feedback]]]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for handin, feedback in work:
            for name, data in _entries(lms, handin, feedback):
                add_entry(archive, name, data)


def _adjustments(feedback: list[Feedback]) -> str:
    """A report shows the raw score, so any change to it is told apart."""
    return "".join(
        f"{row.exercise}: the mark is {row.mark}"
        f"{f' / {number(row.mark.max_score or 0)}' * (row.mark.score is not None)}"
        f" ({printable(row.mark.note)}).\n"
        for row, _, _ in feedback
        if row.mark.note
    )


def _pages(feedback: list[Feedback]) -> Iterator[tuple[str, bytes]]:
    yield from ((f"{each.row.exercise}-feedback.html", each.html) for each in feedback)
    if adjustments := _adjustments(feedback):
        yield "marks.txt", adjustments.encode()


def _entries(lms: Lms, handin: Handin, feedback: list[Feedback]) -> Iterator[tuple[str, bytes]]:
    if lms in ("Blackboard", "Gradescope"):
        folder = safe_name(feedback[0].row.student)
        yield from ((f"{folder}/{name}", data) for name, data in _pages(feedback))
    elif lms != "Canvas":
        for _, start in handin.reply_to[:1]:
            yield from ((start + name, data) for name, data in _pages(feedback))
    elif handin.reply_to:
        yield _for_canvas(handin, feedback)


def _for_canvas(handin: Handin, feedback: list[Feedback]) -> tuple[str, bytes]:
    """Canvas gives the file the name of the student's own upload, so it must be of that type."""

    def type_of(path: str) -> str:
        return "zip" if path.lower().endswith(".zip") else split_name(path)[1]

    preferred = ("zip", "py", "ipynb", "txt", "")
    path, ids = min(handin.reply_to, key=lambda each: preferred.index(type_of(each[0])))
    kind = type_of(path) or "txt"
    text = "\n\n".join(filter(None, [_adjustments(feedback), *(each.text for each in feedback)]))
    if kind == "zip":
        data = zipped(dict(_pages(feedback)))
    elif kind == "ipynb":
        cell = {"cell_type": "raw", "metadata": {}, "source": text}
        notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
        data = json.dumps(notebook).encode()
    else:
        lines = ["Feedback on your work", "", *text.splitlines()]
        data = "".join(f"{'# ' * (kind == 'py')}{line}".rstrip() + "\n" for line in lines).encode()
    # Canvas reads the first two numbers in the name, which a name of digits would throw out.
    sender = handin.sender.name.replace("_", "")
    start = f"{'x' * sender.isdecimal()}{sender}_" if sender else ""
    return f"{start}{ids}_feedback.{kind}", data
