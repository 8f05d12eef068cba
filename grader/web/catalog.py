"""The course on disk. An exercise is read afresh whenever one of its files has changed."""

import os
import threading
from contextlib import suppress

from grader.errors import GraderError
from grader.exercise.course import Course, Unit

from .config import options

_Stamp = list[tuple[str, int, int]]
_units: dict[str, tuple[_Stamp, Unit]] = {}
_lock = threading.Lock()


def course() -> Course:
    return Course.find(options().course)


def unit(name: str) -> Unit:
    """Raises GraderError if the course has no such exercise."""
    with _lock:
        stamp, known = _units.get(name, ([], None))
        if known is None or stamp != _stamp(known):
            known = course()[name]
            _units[name] = (_stamp(known), known)
        return known


def title(name: str) -> str:
    """Just the name for an exercise that does not load, so that its grades can still be seen."""
    try:
        return unit(name).exercise.title
    except GraderError:
        return name


def version(name: str) -> str:
    try:
        return unit(name).digest
    except GraderError:
        return ""


def _stamp(unit: Unit) -> _Stamp:
    stamp = []
    for folder in (unit.public, unit.hidden):
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if entry.is_file():
                    status = entry.stat()
                    stamp.append((entry.path, status.st_ctime_ns, status.st_size))
    return sorted(stamp)
