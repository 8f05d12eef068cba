"""A class's marks: a row for each student and exercise, their totals, and our own CSV."""

import csv
import functools
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .policy import Mark, number


class Checked(NamedTuple):
    """As much of a check's result as a whole class's can be held in memory."""

    name: str
    function: str
    rule: str
    passed: bool
    blocked: bool
    counterexample: str | None
    diagnosis: str | None


@functools.lru_cache(maxsize=4096)
def _shared(checks: tuple[Checked, ...]) -> tuple[Checked, ...]:
    return checks


def checks_in(result: Mapping[str, Any]) -> tuple[Checked, ...]:
    """From a line of `results.jsonl`. Like results share one copy."""
    brief = (Checked(*(check[name] for name in Checked._fields)) for check in result["checks"])
    return _shared(
        tuple(each._replace(counterexample=(each.counterexample or "")[:300]) for each in brief)
    )


@dataclass(frozen=True, slots=True)
class Row:
    student: str
    exercise: str
    mark: Mark
    name: str = ""
    link: str | None = None
    checks: Sequence[Checked] = ()
    attention: Sequence[str] = ()
    """Why a person should look at it."""


def total(marks: Sequence[Mark]) -> Mark:
    """Missing work counts as nothing unless all is missing. Excused work leaves the maximum."""
    due = [mark for mark in marks if mark.status != "excused"]
    most = _sum(mark.max_score for mark in due or marks)
    statuses = {mark.status for mark in due}
    late = any(mark.late for mark in due)
    note = "; ".join(dict.fromkeys(mark.note for mark in marks if mark.note))
    if "error" in statuses:
        return Mark("error", None, None, most, late, note)
    if "graded" not in statuses:
        return Mark("missing" if due else "excused", None, None, most, late, note)
    return Mark("graded", _sum(m.score for m in due), _sum(m.raw for m in due), most, late, note)


def _sum(values: Iterable[float | None]) -> float:
    return round(sum(value or 0.0 for value in values), 2)


def totals(rows: Iterable[Row]) -> dict[str, Mark]:
    marks: dict[str, list[Mark]] = {}
    for row in rows:
        marks.setdefault(row.student, []).append(row.mark)
    return {student: total(each) for student, each in marks.items()}


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    is_formula = cell.startswith(("\t", "\r")) or cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula else cell


def grades_csv(rows: Iterable[Row]) -> bytes:
    """A line for each student. A cell without a score says why: missing, excused, not graded."""
    marks: dict[str, dict[str, Mark]] = {}
    names: dict[str, str] = {}
    for row in rows:
        marks.setdefault(row.student, {})[row.exercise] = row.mark
        names[row.student] = row.name
    exercises = list(dict.fromkeys(name for each in marks.values() for name in each))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["student", "name", *map(as_text, exercises), "total", "max_score", "notes"])
    for student, each in marks.items():
        whole = total(list(each.values()))
        notes = "; ".join(f"{name}: {mark.note}" for name, mark in each.items() if mark.note)
        scores = [*(each.get(name, "") for name in exercises), whole, number(whole.max_score or 0)]
        writer.writerow([as_text(student), as_text(names[student]), *scores, as_text(notes)])
    # Excel needs a byte-order mark to read anything but ASCII.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig", "replace")
