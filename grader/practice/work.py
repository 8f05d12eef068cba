"""Finds and reads a student's own files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import GraderError
from grader.exercise import inputs
from grader.exercise.course import Course, Unit
from grader.exercise.submission import Submission

# Not a parse, so that a file with a syntax error in it is read like any other.
_IMPORT = re.compile(rb"\b(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*\)|[\w., \t]+)")


@dataclass(frozen=True)
class Work:
    unit: Unit
    path: Path

    def read(self) -> Submission:
        """The file, with the modules beside it that it imports, directly or not."""
        source = self.path.read_bytes()
        supplied = {self.path.name, self.unit.filename, f"{inputs.MODULE}.py", *self.unit.given}
        helpers: dict[str, bytes] = {}
        pending = [source]
        while pending:
            for name in _imported_files(pending.pop()) - supplied - helpers.keys():
                if (path := self.path.parent / name).is_file():
                    helpers[name] = path.read_bytes()
                    pending.append(helpers[name])
        return Submission(source, helpers, origin=self.path.name)


def _imported_files(source: bytes) -> set[str]:
    """Every relative path that the file's imports could mean."""
    found = set()
    for package, names in _IMPORT.findall(source):
        for name in re.findall(rb"[\w.]+", names):
            parts = [part.decode() for part in (package + b"." + name).split(b".") if part]
            for end in range(1, len(parts) + 1):
                found |= {"/".join(parts[:end]) + ending for ending in (".py", "/__init__.py")}
    return found


def find_work(course: Course, files: Sequence[Path], exercise: str | None = None) -> list[Work]:
    """Without `files`, each NAME.py in a handout, or else in the current folder."""
    if files:
        return [Work(course[exercise or _exercise_of(course, path)], path) for path in files]
    units = [course[name] for name in ([exercise] if exercise else course.names)]
    for folder in (Path(), course.root):
        if found := [
            Work(u, folder / u.filename) for u in units if (folder / u.filename).is_file()
        ]:
            return found
    example = units[0].filename if units else "NAME.py"
    raise GraderError(
        f"There is no file here that is named after an exercise, such as {example}. "
        "Run this in the folder with your work, or name the file to check."
    )


def _exercise_of(course: Course, path: Path) -> str:
    for name in course.names:
        if name.casefold() == path.stem.casefold() or len(course.names) == 1:
            return name
    raise GraderError(
        f"{path.name} is not named after an exercise. Rename it, or pass --exercise with one of: "
        f"{', '.join(course.names)}."
    )
