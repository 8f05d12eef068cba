"""Finds a student's own files, and reads them as grading would."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from grader.errors import GraderError
from grader.exercise import inputs
from grader.exercise.archives import on_disk
from grader.exercise.course import Course, Unit
from grader.exercise.submission import Submission
from grader.exercise.upload import Upload, read_file


@dataclasses.dataclass(frozen=True)
class Work:
    unit: Unit
    path: Path

    def read(self) -> Submission:
        """The handout's own modules are left out, since grading supplies its own copies."""
        found = read_file(self.path)
        supplied = (f"{inputs.MODULE}.py", *self.unit.exercise.given)
        helpers = {name: code for name, code in found.helpers.items() if name not in supplied}
        return dataclasses.replace(found, helpers=helpers)


def find_work(course: Course, files: Sequence[Path], exercise: str | None = None) -> list[Work]:
    """Without `files`, each NAME.py in the current folder, or else in the handout's."""
    if files:
        return [
            Work(course[name], path)
            for path in files
            for name in ([exercise] if exercise else _exercises_of(course, path))
        ]
    units = [course[name] for name in ([exercise] if exercise else course.programming)]
    for folder in (Path(), course.root):
        works = [Work(unit, folder / unit.filename) for unit in units]
        if found := [work for work in works if work.path.is_file()]:
            return found
    example = units[0].filename if units else "NAME.py"
    raise GraderError(
        f"There is no file here that is named after an exercise, such as {example}. "
        "Run this in the folder with your work, or name the file to check."
    )


def _exercises_of(course: Course, path: Path) -> list[str]:
    names = course.programming
    if len(names) > 1:
        names = Upload([on_disk(path, path.name)], course).exercises()
    if not names:
        raise GraderError(
            f"{path.name} is not named after an exercise. Rename it, or pass --exercise with "
            f"one of: {', '.join(course.programming)}."
        )
    return names
