"""A policy file, bound to one class: each entry must name a student and an exercise of it."""

from collections.abc import Mapping
from datetime import datetime

from grader.errors import GraderError

from . import policy
from .output import Key
from .policy import Mark, Override, Raw
from .policy_file import Choice, Policy, Ruling
from .students import Student, Students


class Rulings:
    def __init__(self, settings: Policy, students: Students, names: list[str]) -> None:
        self._settings, self._students, self._names = settings, students, names
        self._extensions = self._by_student("extensions", settings.extensions)
        self._submitted = self._by_student("submitted", settings.submitted)
        self.chosen = {
            key: choice.file for choice in settings.files for key in self._keys("files", choice)
        }
        self.overrides: dict[Key, Override] = {}
        for ruling in settings.overrides:
            for key in self._keys("overrides", ruling):
                if self.overrides.setdefault(key, ruling) is not ruling:
                    raise GraderError(f"The policy has two overrides for {key[0]} on {key[1]}.")

    def _student(self, table: str, key: str) -> str:
        if student := self._students.find(key):
            return student.id
        raise GraderError(
            f"The policy's {table} name {key!r}, who is in neither the download nor the roster."
        )

    def _by_student(self, table: str, times: Mapping[str, datetime]) -> dict[str, datetime]:
        return {self._student(table, key): moment for key, moment in times.items()}

    def _keys(self, table: str, entry: Ruling | Choice) -> list[Key]:
        covers_all = len(self._names) == 1 or (isinstance(entry, Ruling) and entry.excused)
        if entry.exercise not in self._names and (entry.exercise or not covers_all):
            raise GraderError(
                f"Among the policy's {table}, the entry for {entry.student} must have as its "
                f"exercise one of: {', '.join(self._names)}."
            )
        student = self._student(table, entry.student)
        return [(student, name) for name in self._names if entry.exercise in (None, name)]

    def has_time(self, student: Student) -> bool:
        return bool(student.id in self._submitted or (student.handin and student.handin.submitted))

    def mark(self, student: Student, name: str, raw: Raw) -> tuple[Mark, list[str]]:
        """The mark that counts, and anything about it that a person should look at."""
        settings, handin = self._settings, student.handin
        submitted = self._submitted.get(student.id) or (handin.submitted if handin else None)
        deadline = self._extensions.get(student.id) or settings.deadline
        is_extended = student.id in self._extensions
        override = self.overrides.get((student.id, name))
        mark = policy.apply(
            raw,
            submitted=submitted and settings.zoned(submitted),
            deadline=deadline and settings.zoned(deadline),
            late=settings.late,
            override=override,
            marked_late=bool(handin and handin.late) and not is_extended,
        )
        doubts = []
        if override and (override.score or 0) > (raw.max_score or float("inf")):
            doubts.append("The override is above the maximum.")
        depends_on_time = is_extended or settings.late.percent_per_day or settings.late.cutoff_days
        is_unclear = handin and handin.late and not submitted and depends_on_time
        if is_unclear and raw.score is not None and not override:
            taken = "within the extension" if is_extended else "less than a day late"
            doubts.append(
                f"Marked late, without a time, and taken as {taken}. Give the time under "
                "[submitted] in the policy file."
            )
        return mark, doubts
