"""A printable sheet for each student on a roster, and the keys apart."""

from collections.abc import Callable, Sequence
from pathlib import Path

from grader.errors import GraderError
from grader.exercise.by_hand.typed import key_texts, written
from grader.exercise.course import Course, QuestionUnit
from grader.report.by_hand import Posed, render_sheet

from .issued import Issued
from .names import safe_name
from .roster import Roster


def questions(course: Course, names: Sequence[str]) -> list[QuestionUnit]:
    units = [course[name] for name in dict.fromkeys(names)]
    if code := [unit.name for unit in units if not unit.by_hand]:
        known = ", ".join(name for name in course.names if course[name].by_hand) or "none"
        raise GraderError(f"{code[0]} is a programming exercise. The questions are: {known}.")
    return [unit for unit in units if isinstance(unit, QuestionUnit)]


def write_sheets(
    units: Sequence[QuestionUnit],
    roster: Roster,
    issued: Issued,
    out: Path,
    advance: Callable[[], None],
) -> None:
    """`keys/` has a worked solution for each student, and their key as a file of typed answers."""
    instances = [issued.issue(unit, roster.people) for unit in units]
    (out / "sheets").mkdir(parents=True, exist_ok=True)
    for person, own in zip(roster.people, zip(*instances, strict=True), strict=True):
        name, posed = safe_name(person.id), list(map(Posed, units, own))
        student = " · ".join(filter(None, (person.name, person.id)))
        (out / "keys" / name).mkdir(parents=True, exist_ok=True)
        for folder in ("sheets", "keys"):
            page = render_sheet(student, posed, solved=folder == "keys")
            (out / folder / f"{name}.html").write_text(page, "utf-8")
        for each in posed:
            key = written(each.code, key_texts(each.problem))
            (out / "keys" / name / each.unit.filename).write_text(key, "utf-8")
        advance()
