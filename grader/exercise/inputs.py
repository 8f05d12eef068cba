"""`inputs.py`: the module with which a student, or a spec's example, builds live inputs by hand."""

import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from .course import Unit

MODULE = "inputs"


def builders(unit: Unit) -> list[Callable[..., Any]]:
    """What a call, as a report writes it, may name besides the student's own code."""
    kinds = [function.kind for function in unit.exercise.functions.values()]
    found = [each for kind in kinds for each in (*kind.build.values(), kind.drive) if each]
    return list(dict.fromkeys(found))


def inputs_source(units: Iterable[Unit]) -> str:
    """Each builder's module stands alone, so that they can simply be joined. Empty if none."""
    paths = dict.fromkeys(inspect.getfile(build) for unit in units for build in builders(unit))
    parts = [Path(path).read_text("utf-8-sig").strip() for path in paths]
    heading = (
        '"""Helpers for building inputs by hand. Grading makes its own: do not hand this in."""'
    )
    return "\n\n\n".join([heading, *parts]) + "\n" if parts else ""
