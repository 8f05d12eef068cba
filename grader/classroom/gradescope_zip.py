"""The autograder zip for Gradescope. It holds the references, so it is for staff only."""

from collections.abc import Iterable
from pathlib import Path

from grader.authoring.engine import (
    course_files,
    distributions,
    engine_files,
    engine_requirements,
    zipped,
)
from grader.exercise.course import Course

_SCRIPTS = ("setup.sh", "run_autograder")


def autograder_zip(course: Course, names: Iterable[str]) -> bytes:
    units = [course[name] for name in dict.fromkeys(names)]
    templates = Path(__file__).with_name("templates")
    files = {name: (templates / name).read_bytes() for name in _SCRIPTS}
    files |= {f"engine/{path}": data for path, data in engine_files(staff=True)}
    packages = {package for unit in units for package in distributions(unit)}
    files["requirements.txt"] = "\n".join([*engine_requirements(staff=True), *packages]).encode()
    for unit in units:
        unit.frozen()  # So that unfrozen cases are found here, and not by a student.
        files |= {f"course/{path}": data for path, data in course_files(unit)}
    return zipped(files, executable=_SCRIPTS)
