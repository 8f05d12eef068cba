"""Taking work in. Once `accept` returns, the work is on disk and in the queue."""

import io
import zipfile
from collections.abc import Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet, Sum

from grader.classroom.work import read_upload

from . import catalog, pulse
from .config import MAX_CODE, MAX_UPLOAD
from .models import Draft, Grading, Item, Person, Submission, Work
from .refusal import Refusal, TooFast
from .terms import Terms
from .throttle import Throttle

MAX_WAITING = 20
"""Gradings that one person may have in the queue."""
QUOTA = 200 << 20
RUNS_KEPT = 2
TOO_LARGE = (
    f"An upload may be at most {MAX_UPLOAD >> 20} MB. Leave out data and virtual environments, "
    "or clear the notebook's outputs."
)
submitting = Throttle(20, 60)
running = Throttle(30, 60)


def accept(
    student: Person,
    item: Item,
    files: Mapping[str, bytes],
    *,
    arrived: datetime,
    run: bool = False,
    nonce: str = "",
) -> Submission:
    """Raises GraderError, at the cost of no attempt, if the work cannot be taken."""
    if wait := (running if run else submitting).take(student.pk):
        raise TooFast(f"That is too many {'runs' if run else 'submissions'} in a minute.", wait)
    if sum(map(len, files.values())) > MAX_UPLOAD:
        raise Refusal(TOO_LARGE, 413)
    filename, content = _as_one(files)
    read_upload(unit := catalog.unit(item.name), {filename: content})
    nonce = "".join(filter(str.isalnum, nonce))[:64]
    with transaction.atomic():
        # Holds back this student's other requests, so that the counts below stay true.
        Person.objects.select_for_update(no_key=True).get(pk=student.pk)
        own = Submission.objects.filter(student=student, item=item)
        if nonce and (repeated := own.filter(nonce=nonce).first()):
            return repeated
        _check_room(student, len(content))
        terms = Terms.of(item.assignment, student)
        number = None
        if run:
            _forget_old_runs(own)
        else:
            number = own.exclude(number=None).count() + 1
            _check_terms(terms, arrived, number)
        submission = Submission.objects.create(
            student=student, item=item, number=number, arrived=arrived, nonce=nonce
        )
        Work.objects.create(
            submission=submission, filename=filename, size=len(content), content=content
        )
        if run or not (terms.shows_feedback(arrived) or unit.by_hand):
            Grading.objects.create(submission=submission, public=True)
        if not run:
            Grading.objects.create(submission=submission, public=False)
        pulse.queued.beat_on_commit()
        pulse.changed.beat_on_commit()
    return submission


def save_draft(student: Person, item: Item, text: str) -> None:
    if len(text) > MAX_CODE:
        raise Refusal(f"The editor holds at most {MAX_CODE:,} characters.", 413)
    Draft.objects.bulk_create(
        [Draft(student=student, item=item, text=text)],
        update_conflicts=True,
        unique_fields=["student", "item"],
        update_fields=["text", "saved"],
    )


def _forget_old_runs(own: QuerySet[Submission]) -> None:
    # Locked, so that no report is added to one while it is being deleted.
    gradings = Grading.objects.select_for_update().filter(submission__in=own.filter(number=None))
    runs = sorted((grading.submission_id for grading in gradings), reverse=True)
    own.filter(pk__in=runs[RUNS_KEPT - 1 :]).delete()


def _check_terms(terms: Terms, arrived: datetime, number: int) -> None:
    if not terms.accepts(arrived):
        raise Refusal("This assignment has closed. Ask the staff if you need an extension.", 403)
    if terms.attempts is not None and number > terms.attempts:
        raise Refusal("You have no attempts left on this exercise.", 403)


def _check_room(student: Person, size: int) -> None:
    waiting = Grading.objects.filter(pending=True, asked_by=None, submission__student=student)
    if waiting.count() >= MAX_WAITING:
        raise TooFast("Your earlier work is still being graded.", 10)
    used = Work.objects.filter(submission__student=student).aggregate(used=Sum("size"))["used"]
    # Plain source files always fit, so the quota never stops anybody from handing in.
    if (used or 0) + size > QUOTA and size > 100_000:
        raise Refusal(
            f"You have stored your limit of {QUOTA >> 20} MB. Hand in just the source file.", 413
        )


def _as_one(files: Mapping[str, bytes]) -> tuple[str, bytes]:
    if len(files) == 1:
        return next(iter(files.items()))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return "upload.zip", packed.getvalue()
