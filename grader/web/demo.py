"""Fills an empty site with the made-up class."""

import random
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from grader.classroom.demo import EXERCISES, DemoStudent, demo_class
from grader.errors import GraderError

from . import catalog, changes
from .models import (
    Assignment,
    Comment,
    Draft,
    Feedback,
    Grading,
    Item,
    Person,
    Role,
    Submission,
    Work,
)

TA = "sample-ta"
QUESTIONS = ("ucs_by_hand", "alphabeta_by_hand")
_DAY = timedelta(days=1)


@transaction.atomic
def seed() -> list[Person]:
    """Returns a TA and a student to look round as. A demo that is there already is kept."""
    if not Person.objects.filter(login=TA).exists():
        if Person.objects.exists():
            raise GraderError("--demo needs an empty site, and this one has people in it.")
        _fill(demo_class(catalog.course()))
    student = Person.objects.filter(role=Role.STUDENT).order_by("pk")[:1]
    return [Person.objects.get(login=TA), *student]


def _fill(students: list[DemoStudent]) -> None:
    ta = Person.objects.create(login=TA, name="Sample TA", role=Role.TA)
    people = Person.objects.bulk_create(Person(login=s.id, name=s.name) for s in students)
    names = list(dict.fromkeys(name for student in students for name in student.work))
    names = [name for name in EXERCISES if name in names] or names
    today = timezone.now().replace(hour=23, minute=59, second=0, microsecond=0)
    first, second = names[: len(names) // 2], names[len(names) // 2 :]
    past = Assignment(
        title="Problem set 1",
        opens=today - 16 * _DAY,
        due=today - 4 * _DAY,
        late_until=today - 2 * _DAY,
        late_percent_per_day=10,
    )
    current = Assignment(
        title="Problem set 2",
        instructions="This class is made up. Its submissions are the course's sample solutions.",
        opens=today - 5 * _DAY,
        due=today + 5 * _DAY,
        attempts=10,
    )
    exam = Assignment(
        title="Take-home exam",
        opens=today + 10 * _DAY,
        due=today + 12 * _DAY,
        attempts=3,
        feedback=Feedback.WHEN_CLOSED,
    )
    chance = random.Random(0)
    for assignment, held in ((current, second), (past, first), (exam, names[-1:])):
        if not held:
            continue
        assignment.save()
        for position, name in enumerate(held):
            item = Item.objects.create(assignment=assignment, name=name, position=position)
            for person, student in zip(people, students, strict=True):
                # The student whom the visitor plays has one exercise still to start.
                untouched = person == people[0] and name == names[-1]
                if assignment is not exam and name in student.work and not untouched:
                    end = past.due + _DAY / 2 if assignment is past else today - _DAY
                    arrived = end - 4 * _DAY * chance.random()
                    _hand_in(person, item, student.work[name], arrived)
    for position, name in enumerate(QUESTIONS, len(names)):
        if name in catalog.course().names:
            Item.objects.create(assignment=current, name=name, position=position)
    if remarked := Submission.objects.filter(student=people[0]).first():
        text = "Start from the smallest failing input in the report, if it shows one."
        Comment.objects.create(submission=remarked, author=ta, text=text)
        changes.extend(ta, people[1], current, current.due + 2 * _DAY, 0, "A sample extension")


def _hand_in(person: Person, item: Item, source: bytes, arrived: datetime) -> None:
    submission = Submission.objects.create(student=person, item=item, number=1, arrived=arrived)
    filename = catalog.unit(item.name).filename
    Work.objects.create(submission=submission, filename=filename, size=len(source), content=source)
    Grading.objects.create(submission=submission, public=False)
    Draft.objects.create(student=person, item=item, text=source.decode(), saved=arrived)
