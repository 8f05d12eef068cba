"""An LMS's own grade file, with one column filled in."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from grader.errors import GraderError
from grader.kinds.text import count

from .gradebook import as_text
from .names import folded, some_of, squashed, words
from .policy import Mark, exact, hundredths, number
from .roster import Person, Roster

_GRADE_HEADINGS = {
    "Canvas": re.compile(r"(?P<title>.*) \(\d+\)", re.S),
    "Moodle": re.compile(r"(?P<title>grade)", re.I),
    "Blackboard": re.compile(r"(?!(Weighted )?Total \[)(?P<title>.*?)( ?\[.*\])? ?\|\d+", re.S),
    "Brightspace": re.compile(r"(?P<title>.*) Points Grade( <.*>)?", re.S | re.I),
}
_MAXIMUM = re.compile(r"(?:Total Pts: ?|MaxPoints: ?)([\d.,]+)", re.I)
_DECIMAL = re.compile(r"\d+([.,])\d{1,2}")


@dataclass(frozen=True)
class GradeFile:
    data: bytes
    suffix: str
    column: str
    notes: list[str]


def find_column(roster: Roster, titles: Iterable[str], column: str | None = None) -> int | None:
    """The one named `column`, else the only one, else the one that a title names.

    None where the file has no grade column yet.
    """
    if not roster.lms:
        raise GraderError(
            f"{roster.filename} is not a grade file from Canvas, Moodle, Blackboard or Brightspace."
        )
    headings = [heading.strip() for heading in roster.rows[0]]
    matches = map(_GRADE_HEADINGS[roster.lms].fullmatch, headings)
    found = {index: match["title"] for index, match in enumerate(matches) if match}
    choices = f"It has: {some_of([headings[index] for index in found], 30) or 'none'}."
    if column:
        named = [
            index for index, heading in enumerate(headings) if folded(heading) == folded(column)
        ]
        named = named or [index for index in found if folded(found[index]) == folded(column)]
        if len(named) != 1:
            raise GraderError(f"{roster.filename} has no one grade column {column!r}. {choices}")
        return named[0]
    if len(found) <= 1:
        return next(iter(found), None)
    for title in titles:
        same = [index for index in found if squashed(found[index]) == squashed(title)]
        within = [index for index in found if set(words(title)) <= set(words(found[index]))]
        if len(fitting := same or within) == 1:
            return fitting[0]
    raise GraderError(f"Name the column of {roster.filename} to fill in. {choices}")


def excused(roster: Roster, column: int | None) -> list[Person]:
    """Those whom the LMS has already excused."""
    return [person for person in roster.people if _cell(roster.rows[person.row], column) == "EX"]


def _cell(row: list[str], column: int | None) -> str:
    return row[column].strip().upper() if column is not None and column < len(row) else ""


def _maximum(roster: Roster, column: int) -> Fraction | None:
    stated = _MAXIMUM.findall(roster.rows[0][column])
    stated += [roster.cell(roster.people[0], "Maximum grade")] * (roster.lms == "Moodle")
    stated += [_cell(row, column) for row in _preamble(roster) if "points" in words(row[0])]
    for text in stated:
        if parts := re.fullmatch(r"(\d[\d., ]*?)(?:[.,](\d{1,2}))?", text):
            return Fraction(re.sub(r"\D", "", parts[1]) + f".{parts[2] or 0}") or None
    return None


def _preamble(roster: Roster) -> list[list[str]]:
    """Canvas's rows of points possible and of posting policies."""
    rows = roster.rows[1 : roster.people[0].row]
    return [row for row in rows if "".join(row).strip() and roster.lms == "Canvas"]


def _decimal_mark(roster: Roster) -> str:
    used = [m[1] for row in roster.rows[1:50] for cell in row if (m := _DECIMAL.fullmatch(cell))]
    return max(".,", key=used.count)


def fill_grades(
    roster: Roster,
    marks: Mapping[str, Mark],
    *,
    title: str,
    column: str | None = None,
    scale: bool = True,
) -> GradeFile:
    """`marks` are by any id. A student without a score is left out, since a blank cell would
    erase what the LMS holds. With `scale`, scores become shares of the column's maximum."""
    index = find_column(roster, [title], column)
    headings, notes = list(roster.rows[0]), []
    usual = max((exact(mark.max_score or 0) for mark in marks.values()), default=Fraction(0))
    maximum = (_maximum(roster, index) if index is not None else None) or usual
    if maximum != usual:
        done = "Scores are scaled to match." if scale else "Scores are not scaled."
        sizes = f"{number(float(maximum))} and the work out of {number(float(usual))}"
        notes.append(f"The column is out of {sizes}. {done}")
    kept = {person.row: "EX" for person in excused(roster, index)}
    is_new = index is None
    if index is None:
        index = len(headings) - (squashed(headings[-1]) == "endoflineindicator")
        headings.insert(index, as_text(title) + " Points Grade" * (roster.lms == "Brightspace"))
        notes.append(f"The file had no grade column, so {roster.lms} may ask to create one.")
    by_row = {person.row: mark for key, mark in marks.items() if (person := roster.find(key))}
    if strangers := [key for key in marks if not roster.find(key)]:
        notes.append(f"Not in the LMS's file: {some_of(strangers)}.")
    decimal_mark, left_out = _decimal_mark(roster), dict[str, list[str]]()

    def filled(row: list[str], cell: str | None) -> list[str]:
        row = (row + [""] * len(headings))[: len(headings) - is_new]
        return row if cell is None else [*row[:index], cell, *row[index + (not is_new) :]]

    rows = [headings]
    for row in _preamble(roster):
        points = f"{float(usual):.2f}".replace(".", decimal_mark) * ("points" in words(row[0]))
        rows.append(filled(row, points if is_new else None))
    for person in roster.people:
        mark = by_row.get(person.row, Mark("missing"))
        if roster.lms == "Canvas" and (person.row in kept or mark.status == "excused"):
            rows.append(filled(roster.rows[person.row], "EX"))
        elif mark.score is None:
            left_out.setdefault(str(mark), []).append(person.name or person.id)
        else:
            share = exact(mark.score) / exact(mark.max_score or 1)
            score = hundredths(share * (maximum if scale else usual))
            rows.append(filled(roster.rows[person.row], f"{score:.2f}".replace(".", decimal_mark)))
    notes += [
        f"Left out as {why}, {count(len(names), 'student')}: {some_of(names)}."
        for why, names in left_out.items()
    ]
    return GradeFile(_written(roster, rows), _suffix(roster), headings[index], notes)


def _written(roster: Roster, rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    quoting: Any = csv.QUOTE_ALL if roster.lms == "Blackboard" else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=roster.separator, quoting=quoting).writerows(rows)
    return text.getvalue().encode(roster.encoding)


def _suffix(roster: Roster) -> str:
    if roster.separator != "\t":
        return ".csv"
    return ".xls" if roster.lms == "Blackboard" else ".tsv"
