"""Each student's mark on each item: the policy, applied to the raw scores of their attempts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from grader.classroom import gradebook, policy
from grader.classroom.gradebook import Row
from grader.errors import GraderError
from grader.judge.result import rounded

from . import catalog
from .models import Assignment, Counts, Extension, Grading, Item, Override, Person, Role
from .terms import Terms


@dataclass(frozen=True)
class Attempt:
    submission: int
    grading: int
    number: int
    arrived: datetime
    pending: bool
    error: str
    version: str
    copied: bool
    mark: policy.Mark


@dataclass(frozen=True)
class Standing:
    student: Person
    item: Item
    attempts: Sequence[Attempt]
    counted: Attempt | None
    override: Override | None
    mark: policy.Mark

    @property
    def pending(self) -> bool:
        """The mark waits for a grader."""
        return self.mark.status == "error" and bool(self.counted and self.counted.pending)

    def as_row(self) -> Row:
        return Row(self.student.login, self.item.name, self.mark, name=self.student.name)


class Book:
    """An assignment's marks, for everybody enrolled or for the people given."""

    def __init__(self, assignment: Assignment, people: Sequence[Person] | None = None) -> None:
        self.assignment = assignment
        self.items = list(assignment.items.all())
        gradings = Grading.objects.filter(public=False, submission__item__in=self.items)
        overrides = Override.objects.filter(item__in=self.items)
        extensions = Extension.objects.filter(assignment=assignment)
        if people is None:
            people = list(Person.objects.filter(role=Role.STUDENT, is_active=True))
        else:
            gradings = gradings.filter(submission__student__in=people)
            overrides = overrides.filter(student__in=people)
            extensions = extensions.filter(student__in=people)
        self.people = people
        self._late = assignment.late
        self._extensions = {each.student_id: each for each in extensions}
        self._overrides = {(each.student_id, each.item_id): each for each in overrides}
        self._attempts: dict[tuple[int, int], list[Attempt]] = defaultdict(list)
        own = ("student", "item", "number", "arrived", "copied")
        records = gradings.order_by("submission__arrived", "pk").values_list(
            *(f"submission__{field}" for field in own),
            *("submission", "pk", "pending", "error", "version", "score", "max_score"),
        )
        for student, item, number, arrived, copied, submission, pk, *outcome in records:
            pending, error, version, score, max_score = outcome
            mark = self._apply(student, _raw(score, max_score), arrived)
            self._attempts[student, item].append(
                Attempt(submission, pk, number, arrived, pending, error, version, copied, mark)
            )

    def terms(self, person: Person) -> Terms:
        return Terms(self.assignment, self._extensions.get(person.pk), person.is_staff)

    @cached_property
    def points(self) -> dict[str, float | None]:
        return {item.name: points(item.name) for item in self.items}

    def standing(self, person: Person, item: Item) -> Standing:
        attempts = self._attempts.get((person.pk, item.pk), [])
        counted = self._counted(attempts)
        override = self._overrides.get((person.pk, item.pk))
        if counted and not override:
            return Standing(person, item, attempts, counted, None, counted.mark)
        possible = self.points[item.name]
        if counted:
            result = _raw(counted.mark.raw, counted.mark.max_score or possible)
        else:
            result = policy.Raw("missing", None, possible)
        mark = self._apply(person.pk, result, counted.arrived if counted else None, override)
        return Standing(person, item, attempts, counted, override, mark)

    def of(self, person: Person) -> list[Standing]:
        return [self.standing(person, item) for item in self.items]

    def everyone(self) -> list[Standing]:
        return [standing for person in self.people for standing in self.of(person)]

    def _counted(self, attempts: list[Attempt]) -> Attempt | None:
        if not attempts or self.assignment.counts == Counts.LATEST:
            return attempts[-1] if attempts else None
        graded = [each for each in reversed(attempts) if each.mark.status == "graded"]
        best = max(graded, key=lambda each: each.mark.score or 0, default=None)
        if best and best.mark.score == best.mark.max_score:
            return best
        # An attempt that has no score yet might be the best, so the mark is not known.
        return next((each for each in reversed(attempts) if each.mark.status != "graded"), best)

    def _apply(
        self,
        student: int,
        result: policy.Raw,
        arrived: datetime | None,
        override: Override | None = None,
    ) -> policy.Mark:
        ruling = None
        if override:
            excused = override.score is None
            ruling = policy.Override(score=override.score, excused=excused, reason=override.reason)
        due = Terms(self.assignment, self._extensions.get(student)).due
        return policy.apply(
            result, submitted=arrived, deadline=due, late=self._late, override=ruling
        )


def total(standings: Iterable[Standing]) -> policy.Mark:
    return gradebook.total([each.mark for each in standings])


def points(name: str) -> float | None:
    try:
        possible = catalog.unit(name).possible
    except GraderError:
        return None
    return rounded(possible, possible)


def _raw(score: float | None, max_score: float | None) -> policy.Raw:
    return policy.Raw("error" if score is None else "graded", score, max_score)
