"""The one grading path. Every interface makes a Grader and calls `grade`."""

import sys
from typing import Self

from grader.errors import AuthorError, GraderError, SandboxError
from grader.exercise.course import Course, QuestionUnit
from grader.exercise.submission import Submission
from grader.runtime.recursion import RECURSION_LIMIT
from grader.sandbox.sandbox import CONFINED, Confinement, Sandbox

from .exam import Exam
from .marking import mark
from .result import Result, rounded

ATTEMPTS = 6
"""At one submission, while the machine keeps ending the processes that grade it."""


class Grader:
    """Keeps a sandbox and each exercise's cases from one submission to the next. One per thread."""

    def __init__(
        self, course: Course, confinement: Confinement = CONFINED, *, public: bool = False
    ) -> None:
        """With `public`, it runs the public cases and uses nothing hidden."""
        self.course = course
        self.sandbox = Sandbox(confinement)
        self._public = public
        self._exams: dict[str, Exam] = {}
        sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Forgets the exams too, since a failure may have left their reduced cases half made."""
        while self._exams:
            self._exams.popitem()[1].close()
        self.sandbox.close()

    def exam(self, name: str) -> Exam:
        """Raises AuthorError if the exercise is in no state to be graded."""
        if name not in self._exams:
            unit = self.course[name]
            frozen = unit.frozen(public=self._public)
            exam = Exam(self.sandbox, unit, frozen, public=self._public)
            if not self._public and frozen.sources != unit.sources_digest:
                # An edit to points or wording is harmless. One that changes answers is not.
                trial = mark(exam, unit.reference)
                if trial.score != trial.max_score:
                    exam.close()
                    raise AuthorError(
                        f"{name} has changed since it was frozen, and its reference no longer "
                        f"passes. Run: grader freeze {name}"
                    )
            self._exams[name] = exam
        return self._exams[name]

    def grade(self, name: str, submission: Submission, *, student: str = "") -> Result:
        """Whatever the submission does, it is `graded`. Our own failure is `error`: no score.

        Raises only for an unknown exercise, or a machine that cannot confine.
        """
        unit = self.course[name]
        for _ in range(ATTEMPTS):
            try:
                if isinstance(unit, QuestionUnit):
                    from .by_hand import mark_typed

                    return mark_typed(unit, submission).model_copy(update={"student": student})
                exam = self.exam(name)
                exam.tidy()
                return mark(exam, submission).model_copy(update={"student": student})
            except (SandboxError, OSError) as error:
                cause = str(error)
                self.close()
            except AuthorError as error:
                if name in self._exams:
                    self._exams.pop(name).close()
                return ungraded(self.course, name, student, str(error))
            except GraderError:
                raise
            except Exception as error:
                self.close()
                return ungraded(self.course, name, student, f"The grader failed: {error!r}"[:500])
        return ungraded(self.course, name, student, cause)


def ungraded(course: Course, name: str, student: str, error: str | None = None) -> Result:
    """The result for work that we failed to grade or, without an `error`, that is missing."""
    try:
        possible = course[name].possible
        max_score = rounded(possible, possible)
    except AuthorError:
        max_score = None
    return Result(
        student=student,
        exercise=name,
        status="error" if error else "missing",
        max_score=max_score,
        error=error,
    )
