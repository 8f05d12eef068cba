"""The whole job: a download in; reports, grade files and the class page out."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from grader.errors import GraderError
from grader.exercise.course import Course
from grader.kinds.text import count

from . import gradefile
from .downloads import Download, Handin, open_download
from .feedback import Feedback, write_archive
from .gradebook import Row, checks_in, grades_csv, totals
from .grading import Grading, exercises_handed_in
from .names import some_of
from .output import RESULTS, Output, open_output
from .page import Move, render_class
from .policy import Override, Raw
from .policy_file import Policy, read_policy
from .pool import Pool
from .roster import Roster, read_roster
from .rulings import Rulings
from .students import Student, Students

_POLICY = "policy.toml"
_FEEDBACK = "feedback.zip"
_RARE = 3
"""An exercise that this many times fewer students handed in than another may be a stray file."""


@dataclass(frozen=True, kw_only=True)
class Request:
    path: Path
    out: Path
    exercises: tuple[str, ...] = ()
    roster: Path | None = None
    policy: Path | None = None
    column: str | None = None
    scale: bool = True


@dataclass
class Summary:
    rows: list[Row] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    links: list[tuple[str, str]] = field(default_factory=list)
    """A file's name, and what it is."""
    page: str = ""
    graded: int = 0
    failed: int = 0


def run_batch(
    request: Request, pool: Pool, progress: Callable[[int], Callable[[], None]]
) -> Summary:
    """`progress` is told how many results are due, and returns what to call after each."""
    if request.path.resolve() == request.out.resolve():
        raise GraderError("--out must not be the folder that holds the submissions.")
    listing = request.roster
    roster = read_roster(listing.read_bytes(), listing.name) if listing else None
    ours = [path for path in (request.out, request.roster, request.policy) if path]
    with (
        open_download(request.path, pool.course, roster, ours) as download,
        open_output(request.out) as output,
    ):
        return _Batch(request, pool.course, roster, download, output).run(pool, progress)


def _policy(given: Path | None, output: Output) -> Policy:
    """A later run that forgets to name the policy must not lose its overrides."""
    if named := output.remembered("policy", str(given.resolve()) if given else None):
        return read_policy(Path(named))
    path = output.root / _POLICY
    if not path.exists():
        output.write(_POLICY, (Path(__file__).with_name("templates") / _POLICY).read_bytes())
    return read_policy(path)


class _Batch:
    def __init__(
        self,
        request: Request,
        course: Course,
        roster: Roster | None,
        download: Download,
        output: Output,
    ) -> None:
        self._request, self._course, self._roster = request, course, roster
        self._download, self._output = download, output
        self._summary = Summary()
        self._policy = _policy(request.policy, output)
        self._students = Students(download, roster, self._policy)
        self._popularity: Counter[str] = Counter()
        self._names = self._exercises()
        self._title = ", ".join(self._names)
        self._rulings = Rulings(self._policy, self._students, self._names)
        self._column = self._grade_column()

    def _exercises(self) -> list[str]:
        if asked := self._request.exercises:
            return [self._course[name].name for name in dict.fromkeys(asked)]
        self._popularity = exercises_handed_in(self._course, self._students.everyone)
        if not self._popularity:
            raise GraderError(
                f"No file in {self._request.path} is named after an exercise or defines its "
                f"functions. Pass --exercise with one of: {', '.join(self._course.names)}."
            )
        return sorted(self._popularity)

    def _grade_column(self) -> str | None:
        """The heading to fill in, "" for a new column, or None if there is to be no grade file."""
        roster, asked = self._roster, self._request.column
        if not roster or not (roster.lms or asked):
            return None
        most = max(self._popularity.values(), default=0)
        if rare := [name for name, times in self._popularity.items() if times * _RARE < most]:
            self._summary.notes.append(
                f"There is no grade file for the LMS: few handed in {', '.join(rare)}, which "
                "would count as missing for the rest. Name the exercises with --exercise."
            )
            return None
        try:
            titles = [self._title, *self._names, self._request.path.stem]
            index = gradefile.find_column(roster, titles, asked)
        except GraderError as error:
            if asked:
                raise
            self._summary.notes.append(f"There is no grade file yet. {error} Use --column.")
            return None
        excuse = Override(excused=True, reason=f"so marked in {roster.lms}")
        for person in gradefile.excused(roster, index):
            if student := self._students.find(person.id):
                self._rulings.overrides |= {(student.id, name): excuse for name in self._names}
        return "" if index is None else roster.rows[0][index]

    def run(self, pool: Pool, progress: Callable[[int], Callable[[], None]]) -> Summary:
        students, output, summary = self._students.everyone, self._output, self._summary
        grading = Grading(
            self._course, self._names, output, progress(len(students) * len(self._names))
        )
        grading.run(pool, students, self._rulings.chosen, as_text=self._download.lms == "Canvas")
        summary.graded, summary.failed = grading.graded, grading.failed
        summary.rows = list(self._rows(grading))
        marks = {(row.student, row.exercise): str(row.mark) for row in summary.rows}
        output.put_in_order(marks)
        summary.moves = [
            Move(*key, before, now)
            for key, before in output.last_marks().items()
            if (now := marks.get(key, "no longer listed")) != before
        ]
        self._write_grades()
        self._write_feedback()
        self._note_loose_ends()
        summary.links.append((output.spared.get(RESULTS, RESULTS), "Raw results"))
        page = render_class(
            summary.rows,
            title=f"Class results: {self._title}",
            notes=summary.notes,
            links=summary.links,
            moves=summary.moves,
        )
        summary.page = output.write("index.html", page.encode())
        output.finish(marks)
        return summary

    def _rows(self, grading: Grading) -> Iterator[Row]:
        for student in self._students.everyone:
            for name in self._names:
                stored = self._output.stored((student.id, name))
                assert stored
                result = json.loads(stored.json)
                raw = Raw(result["status"], result["score"], result["max_score"])
                mark, doubts = self._rulings.mark(student, name, raw)
                if (student.id, name) not in self._rulings.overrides:
                    doubts += [f"Not graded: {result['error']}"] if result["error"] else []
                    doubts += grading.doubts.get((student.id, name), [])
                doubts += student.doubts * (name == self._names[0])
                link = stored.report and quote(stored.report)
                yield Row(student.id, name, mark, student.name, link, checks_in(result), doubts)

    def _write_grades(self) -> None:
        summary, output = self._summary, self._output
        summary.links.append((output.write("grades.csv", grades_csv(summary.rows)), "Grades"))
        for suffix in (".csv", ".tsv", ".xls"):  # An earlier run's would now be out of date.
            output.remove(f"upload{suffix}")
        if self._roster and self._column is not None:
            marks = totals(summary.rows)
            filled = gradefile.fill_grades(
                self._roster,
                {each.person.id: marks[each.id] for each in self._students.everyone if each.person},
                title=self._title,
                column=self._column or None,
                scale=self._request.scale,
            )
            name = output.write(f"upload{filled.suffix}", filled.data)
            summary.links.append((name, f"Grades to upload to {self._roster.lms}"))
            summary.notes.append(f"{name} has the column {filled.column!r} filled in.")
            summary.notes += filled.notes

    def _write_feedback(self) -> None:
        if lms := self._download.lms:
            write_archive(self._output.draft, lms, self._feedback())
            name = self._output.publish(self._output.free_name(_FEEDBACK))
            self._summary.links.append((name, f"Feedback for {lms}"))

    def _feedback(self) -> Iterator[tuple[Handin, list[Feedback]]]:
        rows = {(row.student, row.exercise): row for row in self._summary.rows}
        recipients: dict[object, list[Student]] = {}
        for student in self._students.everyone:
            if student.handin:
                recipients.setdefault(student.handin.reply_to or student.id, []).append(student)
        for first, *others in recipients.values():
            feedback = []
            for key in [(first.id, name) for name in self._names]:
                row, stored = rows[key], self._output.stored(key)
                if others:  # It goes to the whole group, so it holds no one member's marks.
                    row = replace(row, mark=replace(row.mark, note=""))
                if stored and stored.report:
                    html = (self._output.root / stored.report).read_bytes()
                    feedback.append(Feedback(row, html, stored.text))
            if feedback and first.handin:
                yield first.handin, feedback

    def _note_loose_ends(self) -> None:
        notes, students = self._summary.notes, self._students.everyone
        if strays := self._download.strays:
            notes.append(f"Nobody's work, {count(len(strays), 'file')}: {some_of(strays, 200)}.")
        untimed = [s for s in students if s.handin and not self._rulings.has_time(s)]
        if self._policy.deadline and untimed and self._download.lms != "Canvas":
            notes.append(
                f"No time is known for {count(len(untimed), 'student')}, so the deadline cannot "
                "be applied to them. Give times under [submitted] in the policy file."
            )
        notes += [
            f"{name} has been edited, and is left as it is. The new one is {beside}."
            for name, beside in self._output.spared.items()
        ]
