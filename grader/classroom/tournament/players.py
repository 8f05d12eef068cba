"""Which game is played, and by whom."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.classroom.output import Key
from grader.classroom.students import Student
from grader.classroom.work import Unusable, find_work
from grader.errors import AuthorError, GraderError
from grader.exercise.course import Course, Unit
from grader.exercise.model import Function
from grader.exercise.submission import Submission
from grader.kinds.contest import Game, PlayerKind


class Contest(NamedTuple):
    unit: Unit
    function: Function
    game: Game


@dataclass(frozen=True, eq=False)
class Player:
    id: str
    name: str
    submission: Submission
    stops: Mapping[int, str] = field(default_factory=dict)
    """Top-level lines that never finish, found once and left out of every game."""


class Absent(NamedTuple):
    id: str
    name: str
    cause: str


def _contests(unit: Unit) -> list[Contest]:
    functions = unit.exercise.functions.values()
    return [Contest(unit, f, f.kind.game) for f in functions if isinstance(f.kind, PlayerKind)]


def find_contest(course: Course, name: str | None) -> Contest:
    if name:
        if found := _contests(course[name]):
            return found[0]
        raise GraderError(f"{name} has no function that plays a game.")
    found, faults = [], []
    for each in course.programming:
        try:
            found += _contests(course[each])[:1]
        except AuthorError as error:
            faults.append(error)
    if not found:
        raise faults[0] if faults else GraderError("No exercise of this course plays a game.")
    if len(found) > 1:
        names = ", ".join(contest.unit.name for contest in found)
        raise GraderError(f"Several exercises play a game. Pass --exercise with one of: {names}.")
    return found[0]


def entrants(
    course: Course, name: str, students: list[Student], chosen: Mapping[Key, str]
) -> Iterator[Player | Absent]:
    """A group's one hand-in is one player."""
    teams: dict[object, list[Student]] = {}
    for student in students:
        handin = student.handin
        shared = handin and not handin.problem and handin.sender
        teams.setdefault(shared or student.id, []).append(student)
    for team in teams.values():
        key = " & ".join(member.id for member in team)
        names = " & ".join(member.name for member in team if member.name)
        file = next((chosen[each.id, name] for each in team if (each.id, name) in chosen), "")
        work = _work(course, name, team[0], file)
        yield Player(key, names, work) if isinstance(work, Submission) else Absent(key, names, work)


def _work(course: Course, name: str, student: Student, file: str) -> Submission | str:
    """The submission, or why there is none."""
    if not student.handin:
        return "Nothing was handed in."
    if student.handin.problem:
        return student.handin.problem
    found = find_work(course, [name], student.handin.files, {name: file} if file else {})
    work = found.work.get(name)
    if work is None:
        return found.doubts.get(name, f"{course[name].filename} was not handed in.")
    return str(work) if isinstance(work, Unusable) else work
