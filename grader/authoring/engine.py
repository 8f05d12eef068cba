"""The engine by itself, for zips that must run where nothing of ours is installed."""

import importlib.metadata
import re
from collections.abc import Iterator
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# Named one by one, so that a part added later, which may hold solutions, stays out by default.
_FOR_STUDENTS = (
    *("__init__.py", "__main__.py", "errors.py", "py.typed"),
    *("runtime", "sandbox", "kinds", "exercise", "judge", "report", "practice"),
    *("cli/__init__.py", "cli/options.py", "cli/check.py", "cli/list.py"),
)
_FOR_GRADING = ("classroom", "cli/grade.py", "cli/gradescope.py")
_LEFT_OUT = "kinds/strategies/"
_STUDENTS_NEED = (
    *("click", "jinja2", "markdown-it-py", "markupsafe", "pydantic", "pygments", "pytest"),
    *("rich", "rustworkx"),
)


def engine_files(*, staff: bool = False) -> Iterator[tuple[str, bytes]]:
    """Paths from `grader/` down, and contents. There is no course, site or authoring tool in it.

    It can run the public cases. With `staff` it can also read submissions and grade them.
    """
    for part in _FOR_STUDENTS + _FOR_GRADING * staff:
        top = _PACKAGE / part
        for path in [top, *sorted(top.rglob("*"))]:
            name = path.relative_to(_PACKAGE).as_posix()
            if path.is_file() and "__pycache__" not in name and not name.startswith(_LEFT_OUT):
                yield f"grader/{name}", path.read_bytes()


def engine_requirements(*, staff: bool = False) -> list[str]:
    """What pip must install for that copy to run."""
    found = []
    for line in importlib.metadata.requires("tracegrader") or []:
        name = re.split(r"[^\w.-]", line)[0].lower()
        if "extra ==" not in line and (name != "hypothesis" if staff else name in _STUDENTS_NEED):
            found.append(line)
    return found
