"""An assignment's rules as they apply to one person."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from .models import Assignment, Extension, Feedback, Person


@dataclass(frozen=True)
class Terms:
    assignment: Assignment
    extension: Extension | None = None
    staff: bool = False
    """Staff try exercises out at any time, without limit, and see everything."""

    @classmethod
    def of(cls, assignment: Assignment, person: Person) -> "Terms":
        extension = Extension.objects.filter(assignment=assignment, student=person).first()
        return cls(assignment, extension, person.is_staff)

    @property
    def due(self) -> datetime:
        """An extension never makes work due before everybody else's."""
        extended = self.extension and self.extension.due
        return max(self.assignment.due, extended or self.assignment.due)

    @property
    def closes(self) -> datetime:
        """The last moment to submit. An extension moves the late period along with it."""
        usual = self.assignment
        late_period = (usual.late_until or usual.due) - usual.due
        return self.due + max(late_period, timedelta(minutes=usual.grace_minutes))

    @property
    def attempts(self) -> int | None:
        if self.staff or self.assignment.attempts is None:
            return None
        return self.assignment.attempts + (self.extension.extra_attempts if self.extension else 0)

    def attempts_left(self, used: int) -> int | None:
        return None if self.attempts is None else max(0, self.attempts - used)

    def accepts(self, moment: datetime) -> bool:
        return self.staff or self.assignment.opens <= moment <= self.closes

    def shows_feedback(self, now: datetime) -> bool:
        rule = self.assignment.feedback
        closed = rule == Feedback.WHEN_CLOSED and now > self.closes
        return self.staff or rule == Feedback.AT_ONCE or closed

    def shows_solution(self, now: datetime) -> bool:
        """Of the person's own instance of a question."""
        return self.staff or (now > self.closes and self.shows_feedback(now))

    def shows_score(self, now: datetime) -> bool:
        return self.assignment.early_score or self.shows_feedback(now)
