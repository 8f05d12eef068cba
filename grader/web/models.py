"""What the site stores. Marks are not stored: the policy is applied to raw scores when asked."""

import zlib
from datetime import datetime
from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import CASCADE, PROTECT, Q, UniqueConstraint
from django.db.models.functions import Lower
from django.utils import timezone

from grader.classroom.policy import LatePolicy
from grader.judge.result import Result


class Role(models.TextChoices):
    STUDENT = "student", "Student"
    TA = "ta", "TA"
    INSTRUCTOR = "instructor", "Instructor"


class Feedback(models.TextChoices):
    AT_ONCE = "at_once", "As soon as the work is graded"
    WHEN_CLOSED = "when_closed", "Once the student can no longer submit"
    WITHHELD = "withheld", "Not until an instructor changes this"


class Counts(models.TextChoices):
    BEST = "best", "Best"
    LATEST = "latest", "Latest"


class Person(AbstractBaseUser):
    login = models.CharField("ID", max_length=200, unique=True)
    """The roster's id, which grading and exports know the student by."""
    name = models.CharField(max_length=200, blank=True)
    email = models.EmailField("e-mail", blank=True)
    role = models.CharField(max_length=20, choices=Role.choices, default=Role.STUDENT)
    is_active = models.BooleanField("enrolled", default=True)

    objects: ClassVar[BaseUserManager["Person"]] = BaseUserManager()
    USERNAME_FIELD = "login"

    class Meta:
        ordering = ("name", "login")
        constraints = (
            UniqueConstraint(
                Lower("login"), name="one_login", violation_error_message="That ID is taken."
            ),
        )

    def __str__(self) -> str:
        return self.name or self.login

    @property
    def is_staff(self) -> bool:
        return self.role != Role.STUDENT

    @property
    def is_instructor(self) -> bool:
        return self.role == Role.INSTRUCTOR

    @property
    def has_joined(self) -> bool:
        return bool(self.password)


class Invitation(models.Model):
    person = models.ForeignKey(Person, CASCADE, null=True)
    """Nobody, in the link that creates the first instructor."""
    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()


class RosterFile(models.Model):
    """The roster as it was last uploaded. An LMS's export doubles as the grade file to fill in."""

    filename = models.CharField(max_length=255)
    lms = models.CharField(max_length=20, blank=True)
    uploaded = models.DateTimeField(default=timezone.now)
    content = models.BinaryField()


class Assignment(models.Model):
    title = models.CharField(max_length=200)
    instructions = models.TextField(blank=True)
    time_zone = models.CharField(max_length=64, default="UTC")
    opens = models.DateTimeField()
    due = models.DateTimeField()
    late_until = models.DateTimeField(null=True, blank=True)
    late_percent = models.FloatField(default=0)
    late_percent_per_day = models.FloatField(default=0)
    grace_minutes = models.PositiveIntegerField(default=0)
    attempts = models.PositiveIntegerField(null=True, blank=True)
    counts = models.CharField(max_length=20, choices=Counts.choices, default=Counts.BEST)
    feedback = models.CharField(max_length=20, choices=Feedback.choices, default=Feedback.AT_ONCE)
    early_score = models.BooleanField(default=False)
    """The score is shown even while the feedback is withheld."""

    items: "models.Manager[Item]"

    class Meta:
        ordering = ("due", "pk")

    @property
    def late(self) -> LatePolicy:
        return LatePolicy(
            percent=self.late_percent,
            percent_per_day=self.late_percent_per_day,
            grace_minutes=self.grace_minutes,
        )

    def has_opened(self, now: datetime) -> bool:
        return now >= self.opens


class Item(models.Model):
    """An exercise or question of the course, as set in one assignment."""

    assignment = models.ForeignKey(Assignment, CASCADE, related_name="items")
    assignment_id: int
    name = models.CharField(max_length=200)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ("position", "pk")
        constraints = (UniqueConstraint(fields=("assignment", "name"), name="one_item"),)


class Draft(models.Model):
    student = models.ForeignKey(Person, CASCADE)
    item = models.ForeignKey(Item, CASCADE)
    saved = models.DateTimeField(default=timezone.now)
    text = models.TextField()

    class Meta:
        constraints = (UniqueConstraint(fields=("student", "item"), name="one_draft"),)


class Instance(models.Model):
    """The instance of a question that one student was given."""

    student = models.ForeignKey(Person, CASCADE)
    item = models.ForeignKey(Item, CASCADE)
    data = models.TextField()

    class Meta:
        constraints = (UniqueConstraint(fields=("student", "item"), name="one_instance"),)


class Submission(models.Model):
    student = models.ForeignKey(Person, PROTECT)
    student_id: int
    item = models.ForeignKey(Item, PROTECT)
    item_id: int
    number = models.PositiveIntegerField(null=True)
    """Which attempt it is. None for a run, which tries the public cases and does not count."""
    arrived = models.DateTimeField()
    nonce = models.CharField(max_length=64, blank=True)
    """The browser's name for the request, so that sending it again spends no second attempt."""
    copied = models.BooleanField(default=False)
    """It is a copy of the reference."""

    work: "Work"
    gradings: "models.Manager[Grading]"
    comments: "models.Manager[Comment]"

    class Meta:
        constraints = (UniqueConstraint(fields=("student", "item", "number"), name="one_attempt"),)


class Work(models.Model):
    """The file as it was handed in."""

    submission = models.OneToOneField(Submission, CASCADE, primary_key=True)
    filename = models.CharField(max_length=255)
    size = models.PositiveIntegerField()
    content = models.BinaryField()


class Grading(models.Model):
    """A submission's result on the public or the hidden cases. Those `pending` are the queue."""

    submission = models.ForeignKey(Submission, CASCADE, related_name="gradings")
    submission_id: int
    public = models.BooleanField()
    pending = models.BooleanField(default=True)
    ticket = models.PositiveIntegerField(default=0)
    """Goes up with each regrade, so that a result from before it is not recorded."""
    asked_by = models.ForeignKey(Person, PROTECT, null=True)
    reason = models.TextField(blank=True)
    score = models.FloatField(null=True)
    max_score = models.FloatField(null=True)
    error = models.TextField(blank=True)
    """Why the last try failed. An earlier score stands."""
    version = models.CharField(max_length=64, blank=True)
    """The exercise's digest when the score was given."""

    report: "Report"

    class Meta:
        constraints = (UniqueConstraint(fields=("submission", "public"), name="one_grading"),)
        indexes = (
            models.Index(fields=("asked_by", "id"), condition=Q(pending=True), name="queue"),
        )


class Report(models.Model):
    grading = models.OneToOneField(Grading, CASCADE, primary_key=True)
    grading_id: int
    policy = models.TextField()
    """The content security policy that fits the page, which outlives the release that made it."""
    json = models.TextField()
    packed_html = models.BinaryField()

    @property
    def result(self) -> Result:
        return Result.model_validate_json(self.json)

    @property
    def html(self) -> str:
        return zlib.decompress(self.packed_html).decode()


class Extension(models.Model):
    assignment = models.ForeignKey(Assignment, CASCADE)
    assignment_id: int
    student = models.ForeignKey(Person, CASCADE)
    student_id: int
    due = models.DateTimeField(null=True)
    extra_attempts = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (UniqueConstraint(fields=("assignment", "student"), name="one_extension"),)


class Override(models.Model):
    item = models.ForeignKey(Item, PROTECT)
    item_id: int
    student = models.ForeignKey(Person, CASCADE)
    student_id: int
    score = models.FloatField(null=True)
    """None excuses the student."""
    reason = models.TextField()

    class Meta:
        constraints = (UniqueConstraint(fields=("item", "student"), name="one_override"),)


class Comment(models.Model):
    submission = models.ForeignKey(Submission, CASCADE, related_name="comments")
    author = models.ForeignKey(Person, PROTECT)
    written = models.DateTimeField(default=timezone.now)
    text = models.TextField()

    class Meta:
        ordering = ("pk",)


class Change(models.Model):
    """A line of the log. Nothing on the site edits or deletes one."""

    at = models.DateTimeField(default=timezone.now)
    actor = models.ForeignKey(Person, PROTECT, related_name="+")
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True)
    student = models.ForeignKey(Person, PROTECT, null=True, related_name="+")
    exercise = models.CharField(max_length=200, blank=True)
    what = models.TextField()
    before = models.TextField(blank=True)
    after = models.TextField(blank=True)
    reason = models.TextField(blank=True)

    class Meta:
        ordering = ("-pk",)
