"""`inputs.py`: the module with which a student, or a spec's example, builds live inputs by hand."""

import inspect
from collections.abc import Iterable
from pathlib import Path

from grader.kinds.kind import Builder

from .course import Unit

MODULE = "inputs"


def builders(unit: Unit) -> list[Builder]:
    functions = unit.exercise.functions.values()
    return list(dict.fromkeys(b for function in functions for b in function.kind.build.values()))


def inputs_source(units: Iterable[Unit]) -> str:
    """Each builder's module stands alone, so that they can simply be joined. Empty if none."""
    paths = dict.fromkeys(inspect.getfile(build) for unit in units for build in builders(unit))
    parts = [Path(path).read_text("utf-8-sig").strip() for path in paths]
    heading = (
        '"""Helpers for building inputs by hand. Grading makes its own: do not hand this in."""'
    )
    return "\n\n\n".join([heading, *parts]) + "\n" if parts else ""
