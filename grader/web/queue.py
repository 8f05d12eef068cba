"""The graders' queue.

A grading is `pending` in the database until the transaction that records its result. Who is
working on it is known only in memory, so after a crash there is nothing to repair.
"""

import logging
import threading
import time
import zlib
from dataclasses import dataclass

from django import db
from django.db import transaction

from grader.classroom.copies import is_reference_copy
from grader.classroom.pool import Graded, Job, Pool
from grader.errors import GraderError
from grader.report.html import POLICY

from . import catalog, pulse
from .instances import read_work
from .models import Change, Grading, Report, Submission

MAX_THREADS = 48
"""Each holds a connection, and PostgreSQL allows 100 by default."""
RETRY_SECONDS = (5, 30, 300, 3600)
HALF_LIFE = 60
"""Seconds in which the grading time that a student has used is half forgotten."""
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Task:
    grading: int
    student: int | None
    """None for a regrade, which nobody is waiting for."""


class Queue:
    """Students take turns: one grader each, and those who have used least time go first."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._size = min(pool.size, MAX_THREADS)
        self._lock = threading.Lock()
        self._busy: set[Task] = set()
        self._used: dict[int, tuple[float, float]] = {}
        self._failures: dict[int, int] = {}
        self._retries: dict[int, float] = {}
        self._stopping = threading.Event()

    def start(self) -> None:
        Grading.objects.exclude(error="").update(pending=True)
        for _ in range(self._size):
            threading.Thread(target=self._work, name="queue", daemon=True).start()

    def stop(self) -> None:
        """Whatever is being graded stays pending."""
        self._stopping.set()
        pulse.queued.beat()

    def take(self) -> Task | None:
        with self._lock:
            self._requeue_failures()
            task = self._next_fresh() or self._next_regrade()
            if task:
                self._busy.add(task)
            return task

    def run(self, task: Task) -> None:
        start = time.monotonic()
        try:
            self._grade(task.grading)
        finally:
            with self._lock:
                self._busy.discard(task)
                if task.student is not None:
                    now = time.monotonic()
                    self._used[task.student] = (self._usage(task.student, now) + now - start, now)

    def _work(self) -> None:
        while not self._stopping.is_set():
            revision = pulse.queued.revision
            try:
                if task := self.take():
                    self.run(task)
                else:
                    pulse.queued.wait(revision, 2)
            except Exception:
                log.exception("The queue could not reach the database, and will try again.")
                db.connection.close()
                self._stopping.wait(2)

    def _usage(self, student: int, now: float) -> float:
        seconds, then = self._used.get(student, (0.0, now))
        return float(seconds * 0.5 ** ((now - then) / HALF_LIFE))

    def _next_fresh(self) -> Task | None:
        served = {task.student for task in self._busy}
        waiting = Grading.objects.filter(pending=True, asked_by=None)
        now = time.monotonic()
        # Whole seconds, so that among ordinary submissions the first to come is served first.
        turns = [
            (int(self._usage(student, now)), pk, student)
            for pk, student in waiting.values_list("pk", "submission__student")
            if student not in served
        ]
        return Task(*min(turns)[1:]) if turns else None

    def _next_regrade(self) -> Task | None:
        if len(self._busy) >= max(1, self._size - 1):
            return None
        waiting = Grading.objects.filter(pending=True, asked_by__isnull=False)
        waiting = waiting.exclude(pk__in=[task.grading for task in self._busy])
        pk = waiting.order_by("asked_by_id", "pk").values_list("pk", flat=True).first()
        return Task(pk, None) if pk else None

    def _requeue_failures(self) -> None:
        for pk in [pk for pk, moment in self._retries.items() if moment <= time.monotonic()]:
            Grading.objects.filter(pk=pk).exclude(error="").update(pending=True)
            del self._retries[pk]

    def _grade(self, pk: int) -> None:
        related = ("submission__work", "submission__student", "submission__item")
        grading = Grading.objects.select_related(*related).filter(pk=pk, pending=True).first()
        if grading is None:
            return
        submission, name = grading.submission, grading.submission.item.name
        try:
            unit = catalog.unit(name)
            work = read_work(submission)
            job = Job(name, work, submission.student.login, grading.public, unit.digest)
            graded = self._pool.grade(job)
            copied = not grading.public and is_reference_copy(unit, work)
            error = None if graded.result.status == "graded" else graded.result.error or "Unknown."
        except GraderError as problem:
            error = str(problem)
        except Exception as problem:
            error = f"The grader failed: {problem!r}"
        if error is None:
            record(grading, graded, job.version, copied=copied)
        elif not self._stopping.is_set():
            log.error("Submission %s was not graded: %s", submission.pk, error)
            _close(grading, error=error.replace("\0", "")[:2000])
            with self._lock:
                failures = self._failures[pk] = self._failures.get(pk, 0) + 1
                if failures <= len(RETRY_SECONDS):
                    self._retries[pk] = time.monotonic() + RETRY_SECONDS[failures - 1]


def record(grading: Grading, graded: Graded, version: str, *, copied: bool = False) -> None:
    """Does nothing if a result is already recorded, or a regrade has been asked for since."""
    result, submission = graded.result, grading.submission
    packed = zlib.compress(graded.html.encode())
    report = Report(grading=grading, policy=POLICY, json=graded.json, packed_html=packed)
    with transaction.atomic():
        if not _close(
            grading, score=result.score, max_score=result.max_score, error="", version=version
        ):
            return
        report.save()
        if copied != submission.copied and not grading.public:
            Submission.objects.filter(pk=submission.pk).update(copied=copied)
        moved = (grading.score, grading.max_score) != (result.score, result.max_score)
        if moved and grading.asked_by and not grading.public:
            Change.objects.create(
                actor=grading.asked_by,
                assignment_id=submission.item.assignment_id,
                student=submission.student,
                exercise=submission.item.name,
                what=f"Regrade of attempt {submission.number}",
                before=_fraction(grading.score, grading.max_score),
                after=_fraction(result.score, result.max_score),
                reason=grading.reason,
            )


def _close(grading: Grading, **fields: object) -> bool:
    current = Grading.objects.filter(pk=grading.pk, ticket=grading.ticket, pending=True)
    closed = current.update(pending=False, ticket=grading.ticket + 1, **fields)
    pulse.changed.beat_on_commit()
    return bool(closed)


def _fraction(score: float | None, max_score: float | None) -> str:
    return "not graded" if score is None else f"{score:g} / {max_score:g}"
