"""Options that commands share. Commands import the engine when run, so that --help is quick."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.errors import GraderError

if TYPE_CHECKING:
    from grader.exercise.course import Course
    from grader.sandbox.sandbox import Confinement

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
EXISTING = click.Path(exists=True, path_type=Path)

course = click.option(
    "--course",
    "root",
    type=FOLDER,
    help="The course's folder. By default the current folder's course, or the built-in one.",
)
unconfined = click.option(
    "--unconfined", is_flag=True, help="Run without the sandbox. Only for code that you trust."
)
jobs = click.option(
    "--jobs", type=click.IntRange(1), help="How many at once. By default, all cores."
)


def confinement(unconfined: bool) -> "Confinement":
    from grader.sandbox.sandbox import Confinement

    return Confinement(confined=not unconfined)


def open_course(root: Path | None) -> "Course":
    from grader.exercise.course import Course

    return Course.find(root)


def open_own_course(root: Path | None) -> "Course":
    """For commands that write. A checkout's course is one's own when named or stood in."""
    found = open_course(root)
    installed = found.root.name == "builtin" and found.is_builtin
    if installed or found.root != (root or Path.cwd()).resolve():
        raise GraderError(
            "The built-in course is read-only. Run this in your own course's folder, or pass "
            "--course. To adapt a built-in exercise: grader new NAME --from BUILTIN"
        )
    return found
