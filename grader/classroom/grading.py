"""Gets a stored result for each student and exercise, grading only what has changed."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from grader import __version__
from grader.errors import AuthorError
from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.exercise.upload import Upload
from grader.judge.grader import ungraded
from grader.judge.result import Notice

from .copies import is_reference_copy
from .names import safe_name
from .output import Key, Output, Stored
from .pool import Graded, Job, Pool
from .students import Student
from .work import Found, Unusable, find_work
from .worker import reported

if TYPE_CHECKING:
    from .issued import Issued

_NOTHING = Submission(b"")


def exercises_handed_in(course: Course, students: Iterable[Student]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for student in students:
        if student.handin:
            counts.update(Upload(student.handin.files, course).exercises(prefer=counts))
    return counts


class Grading:
    def __init__(
        self, course: Course, names: list[str], output: Output, advance: Callable[[], None]
    ) -> None:
        self._course, self._names, self._output, self._advance = course, names, output, advance
        self._inputs: dict[Key, str] = {}
        self.doubts: dict[Key, list[str]] = {}
        self.graded = 0
        self.failed = 0
        """By our fault, and so worth another run."""

    def run(
        self, pool: Pool, students: list[Student], chosen: Mapping[Key, str], *, as_text: bool
    ) -> None:
        for job, graded in pool.grade_all(self._jobs(students, chosen, as_text)):
            inputs = self._inputs.pop((job.student, job.exercise))
            # The status comes before any text of the student's.
            is_graded = '"status":"graded"' in graded.json.partition('"checks":[')[0]
            is_settled = is_graded or bool(graded.result.notices)  # Answers that cannot be read.
            if self._store(job, graded, inputs * is_settled) and is_settled:
                self.graded += 1
            else:
                self.failed += 1

    def _jobs(
        self, students: list[Student], chosen: Mapping[Key, str], as_text: bool
    ) -> Iterator[Job]:
        for student in students:
            found = self._work_of(student, chosen)
            for name in self._names:
                key, unit, work = (student.id, name), self._course[name], found.work.get(name)
                doubts = [found.doubts[name]] if name in found.doubts else []
                if isinstance(work, Submission) and is_reference_copy(unit, work):
                    doubts.insert(0, "This is a copy of the reference solution.")
                if doubts:
                    self.doubts[key] = doubts
                state = work.digest if isinstance(work, Submission) else repr(work)
                inputs = f"{__version__} {unit.digest} {as_text} {state}"
                inputs = hashlib.sha256(inputs.encode()).hexdigest()
                if self._is_current(key, inputs):
                    continue
                report = self._output.free_name(f"reports/{safe_name(student.id)}/{name}.html")
                job = Job(name, _NOTHING, student.id, False, unit.digest, report, as_text)
                if isinstance(work, Submission):
                    self._inputs[key] = inputs
                    yield replace(job, submission=work)
                    continue
                result = ungraded(self._course, name, student.id, str(work) if work else None)
                result.notices = [Notice(message=str(work))] if work else []
                self.failed += not self._store(job, reported(self._course, job, result), inputs)

    def _work_of(self, student: Student, chosen: Mapping[Key, str]) -> Found:
        if not (handin := student.handin):
            return Found()
        if handin.problem:
            return Found(dict.fromkeys(self._names, Unusable(handin.problem)))
        own = {
            name: chosen[student.id, name] for name in self._names if (student.id, name) in chosen
        }
        found = find_work(self._course, self._names, handin.files, own)
        for name, work in found.work.items():
            if self._course[name].by_hand and isinstance(work, Submission):
                found.work[name] = self._with_instance(student, name, work)
        for name in self._names:
            if name not in found.work and handin.attempts > 1:
                doubt = f"It is not in the latest of {handin.attempts} attempts, which counts."
                found.doubts.setdefault(name, doubt)
        return found

    @cached_property
    def _issued(self) -> "Issued":
        from .issued import Issued

        return Issued.of(self._course)

    def _with_instance(
        self, student: Student, name: str, work: Submission
    ) -> Submission | Unusable:
        person = student.person
        ids = [person.id, student.id, *sorted(person.keys)] if person else [student.id]
        try:
            return self._issued.attach(self._course[name], work, ids)
        except (Unusable, AuthorError) as error:
            return error if isinstance(error, Unusable) else Unusable("The question needs mending.")

    def _is_current(self, key: Key, inputs: str) -> bool:
        stored = self._output.stored(key)
        if not (stored and stored.inputs == inputs and stored.report):
            return False
        if not (self._output.root / stored.report).is_file():
            return False
        self._output.announce(stored)
        self._advance()
        return True

    def _store(self, job: Job, graded: Graded, inputs: str) -> bool:
        """False if the report could not be written."""
        key = job.student, job.exercise
        stored = Stored(inputs, job.report, graded.json, graded.text)
        try:
            self._output.store(key, stored, graded.html)
        except OSError as error:
            cause = f"Its report could not be written: {error.strerror}."
            result = ungraded(self._course, job.exercise, job.student, cause)
            stored = Stored("", None, result.model_dump_json())
            self._output.store(key, stored, None)
        self._output.announce(stored)
        self._advance()
        return stored.report is not None
