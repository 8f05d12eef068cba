"""Each student's own instance of a question. It is stored when first shown, and never changes."""

from dataclasses import replace

from grader.classroom.issued import Issued
from grader.classroom.work import read_upload
from grader.exercise.course import QuestionUnit
from grader.exercise.submission import Submission as Source
from grader.report.by_hand import Posed

from . import catalog
from .config import options
from .models import Instance, Item, Person, Submission


def posed_to(student: Person, item: Item, unit: QuestionUnit) -> Posed:
    if not (stored := Instance.objects.filter(student=student, item=item).first()):
        first = {"data": _fresh(student, unit)}
        stored, _ = Instance.objects.get_or_create(student=student, item=item, defaults=first)
    return Posed(unit, stored.data)


def _fresh(student: Person, unit: QuestionUnit) -> str:
    """The same as on their printed sheet, unless an earlier assignment has set this question."""
    issued = Issued.of(catalog.course())
    if not issued.has_secret:
        issued = Issued(options().data / "issued")
    repeat = Instance.objects.filter(student=student, item__name=unit.name).count()
    printed = None if repeat else issued.on_record(unit, [student.login])
    return printed or issued.drawn(unit, student.login, repeat)


def read_work(submission: Submission) -> Source:
    """The stored upload, ready to grade."""
    unit = catalog.unit(submission.item.name)
    work = read_upload(unit, {submission.work.filename: bytes(submission.work.content)})
    if isinstance(unit, QuestionUnit):
        return replace(work, instance=posed_to(submission.student, submission.item, unit).instance)
    return work
