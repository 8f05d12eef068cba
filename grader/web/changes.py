"""What staff do to grades. Each act is logged with every mark that it moves, all or nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F

from . import pulse
from .marks import Book
from .models import Assignment, Change, Extension, Grading, Item, Override, Person
from .terms import Terms


@contextmanager
def logging_marks(
    actor: Person, assignment: Assignment, what: str, reason: str, student: Person | None = None
) -> Iterator[None]:
    """Logs each mark that the block moves."""

    def marks() -> dict[tuple[Person, str], str]:
        stored = Assignment.objects.select_for_update(no_key=True).get(pk=assignment.pk)
        book = Book(stored, [student] if student else None)
        return {(each.student, each.item.name): str(each.mark) for each in book.everyone()}

    with transaction.atomic():
        before = marks()
        yield
        Change.objects.bulk_create(
            Change(
                actor=actor,
                assignment=assignment,
                student=person,
                exercise=name,
                what=what,
                before=before[person, name],
                after=mark,
                reason=reason,
            )
            for (person, name), mark in marks().items()
            if before.get((person, name), mark) != mark
        )
        pulse.changed.beat_on_commit()


@transaction.atomic
def override(
    actor: Person, student: Person, item: Item, action: str, score: float | None, reason: str
) -> None:
    """`action` is "score", "excuse" or "remove"."""
    Person.objects.select_for_update(no_key=True).get(pk=student.pk)
    before = Book(item.assignment, [student]).standing(student, item).mark
    Override.objects.filter(item=item, student=student).delete()
    if action != "remove":
        given = score if action == "score" else None
        Override.objects.create(item=item, student=student, score=given, reason=reason)
    Change.objects.create(
        actor=actor,
        assignment=item.assignment,
        student=student,
        exercise=item.name,
        what="Override removed" if action == "remove" else "Override",
        before=str(before),
        after=str(Book(item.assignment, [student]).standing(student, item).mark),
        reason=reason,
    )
    pulse.changed.beat_on_commit()


def extend(
    actor: Person,
    student: Person,
    assignment: Assignment,
    due: datetime | None,
    extra_attempts: int,
    reason: str,
) -> None:
    """With no `due` and no `extra_attempts`, it takes the extension away."""
    with logging_marks(actor, assignment, "Mark moved by the extension", reason, student):
        before = _described(Terms.of(assignment, student))
        Extension.objects.filter(assignment=assignment, student=student).delete()
        if due or extra_attempts:
            Extension.objects.create(
                assignment=assignment, student=student, due=due, extra_attempts=extra_attempts
            )
        Change.objects.create(
            actor=actor,
            assignment=assignment,
            student=student,
            what="Extension",
            before=before,
            after=_described(Terms.of(assignment, student)),
            reason=reason,
        )


@transaction.atomic
def regrade(actor: Person, assignment: Assignment, items: Sequence[Item], reason: str) -> int:
    """Returns how many submissions were queued. Each keeps its score until it has a new one."""
    attempts = Grading.objects.filter(submission__item__in=items, submission__number__isnull=False)
    # Work that is waiting for its first result keeps its place at the front.
    attempts.filter(pending=False).update(pending=True, asked_by=actor, reason=reason)
    attempts.exclude(asked_by=None).update(asked_by=actor, reason=reason)
    attempts.update(pending=True, ticket=F("ticket") + 1)
    Change.objects.bulk_create(
        Change(
            actor=actor, assignment=assignment, exercise=item.name, what="Regrade", reason=reason
        )
        for item in items
    )
    pulse.queued.beat_on_commit()
    pulse.changed.beat_on_commit()
    return attempts.filter(public=False).count()


def _described(terms: Terms) -> str:
    attempts = "" if terms.attempts is None else f", {terms.attempts} attempts"
    return f"due {logged_time(terms.due, terms.assignment)}{attempts}"


def logged_time(moment: datetime, assignment: Assignment) -> str:
    return f"{moment.astimezone(ZoneInfo(assignment.time_zone)):%Y-%m-%d %H:%M %Z}"
