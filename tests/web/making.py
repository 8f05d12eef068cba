"""People and assignments, put straight into the running site's database."""

import secrets
from datetime import timedelta

from django.test import Client
from django.utils import timezone
from toy import TOTAL, UNIQUE, total_that
from web.driving import Visitor

from grader.web.models import Assignment, Grading, Item, Person

RIGHT = TOTAL + UNIQUE
WRONG = total_that("return sum(numbers[1:])")
"""It scores 6 of 10."""
ENDLESS = total_that("while True: time.sleep(1)")
DIAGNOSIS = "skips the first"


def days(count):
    return timezone.now() + timedelta(days=count)


def member(site, role="student", **details):
    """Somebody new, signed in."""
    visitor = Visitor(site)
    details.setdefault("login", f"{role}-{secrets.token_hex(4)}")
    visitor.person = Person.objects.create(role=role, **details)
    client = Client()
    client.force_login(visitor.person)
    visitor.cookies["grader_session"] = client.cookies["grader_session"].value
    return visitor


def assign(name="lists", **settings):
    """An assignment of one exercise. Its `item` is that exercise's id, and `path` its page."""
    usual = {"title": f"Set {secrets.token_hex(4)}", "opens": days(-9), "due": days(9)}
    assignment = Assignment.objects.create(**usual | settings)
    assignment.item = Item.objects.create(assignment=assignment, name=name).pk
    assignment.path = f"/assignments/{assignment.pk}"
    return assignment


def change(assignment, **settings):
    Assignment.objects.filter(pk=assignment.pk).update(**settings)


def grading(receipt):
    return Grading.objects.get(submission=receipt.json["id"], public=False)


def mark(staff, assignment, student):
    """The student's total, as it is exported."""
    rows = staff.get(f"{assignment.path}/grades.csv").rows
    return next(row["total"] for row in rows if row["student"] == student.person.login)
