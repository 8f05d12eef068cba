"""The engine by itself, for zips that must run where nothing of ours is installed."""

import importlib.metadata
import io
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from grader.exercise.course import Unit

_PACKAGE = Path(__file__).parents[1]
# Named one by one, so that a part added later, which may hold solutions, stays out by default.
_FOR_STUDENTS = (
    *("__init__.py", "__main__.py", "errors.py", "py.typed"),
    *("runtime", "sandbox", "kinds", "exercise", "judge", "report", "practice"),
    *("cli/__init__.py", "cli/options.py", "cli/check.py", "cli/list.py"),
)
_FOR_GRADING = ("classroom/__init__.py", "classroom/work.py", "classroom/gradescope_run.py")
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


def course_files(unit: Unit) -> Iterator[tuple[str, bytes]]:
    """All that grading needs of an exercise, hidden files too, by path in the course."""
    for path in [*unit.public.rglob("*"), *unit.hidden.glob("*")]:
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(unit.public.parents[1]).as_posix(), path.read_bytes()


def distributions(unit: Unit) -> list[str]:
    """An exercise's packages by the names that pip knows, which may not be those imported."""
    known = importlib.metadata.packages_distributions() if unit.exercise.packages else {}
    return [known.get(package, [package])[0] for package in unit.exercise.packages]


def add_entry(archive: zipfile.ZipFile, path: str, content: bytes, mode: int = 0o644) -> None:
    """With a fixed date, so that the same files always give the same bytes."""
    entry = zipfile.ZipInfo(path)
    entry.external_attr = (0o100000 | mode) << 16
    archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def zipped(files: Mapping[str, bytes], executable: Collection[str] = ()) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            add_entry(archive, path, content, 0o755 if path in executable else 0o644)
    return buffer.getvalue()
