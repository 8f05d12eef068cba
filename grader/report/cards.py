"""What the page adds to a failure: its picture, the student's lines and a snippet."""

import logging
import re
import textwrap
from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from grader.exercise.course import Unit
from grader.exercise.submission import source_lines
from grader.judge.result import Evidence, Line
from grader.kinds.kind import Kind, Scene
from grader.kinds.text import literal

from . import cost
from .failures import Failure, Row
from .snippet import snippet

_LONGEST_VALUE = 300
_LONGEST_LINE = 200
_LONGEST_DRAWN = 20_000
_LINES_AROUND = 2
_DRAWINGS_KEPT = 500
_STEP = re.compile(r'data-step="(\d+)"')
_drawings: dict[tuple[Kind, str], str] = {}


class Listing(NamedTuple):
    place: str
    lines: list[tuple[int, str]]
    marked: int


class Card(NamedTuple):
    failure: Failure
    rows: list[Row]
    picture: Markup
    steps: int
    """How many the picture can be stepped through."""
    listings: list[Listing]
    snippet: list[str]


def card(failure: Failure, unit: Unit, files: Mapping[str, bytes]) -> Card:
    evidence, picture = failure.evidence, ""
    if failure.is_cost:
        picture = cost.chart(failure.first)
    elif evidence:
        picture = _drawing(evidence.case.function.kind, scene(evidence, failure.at))
    steps = max(map(int, _STEP.findall(picture)), default=-1) + 1
    if steps and failure.comparison:
        steps = max(steps, failure.comparison.steps[-1].position + 1)
    source = b"\n".join(files.values())
    return Card(
        failure,
        failure.rows(_LONGEST_VALUE),
        Markup(picture),
        steps,
        listings(failure.lines, files),
        snippet(failure, unit.name, source),
    )


def scene(evidence: Evidence, at: Mapping[str, object]) -> Scene:
    case, outcome = evidence.case, evidence.outcome
    if evidence.fault.cause != "wrong":
        return Scene(args=case.args)
    return Scene(
        args=case.args,
        answer=outcome.answer,
        trace=outcome.reply.trace,
        expected=case.expected,
        expected_trace=case.expected_trace or [],
        at=at,
        states=evidence.states,
    )


def _drawing(kind: Kind, shown: Scene) -> str:
    """Many in a class make the same mistake, and so share a counterexample."""
    if not kind.draw:
        return ""
    key = kind, literal(list(vars(shown).values()))
    if len(key[1]) > _LONGEST_DRAWN:
        return ""
    if (drawing := _drawings.get(key)) is None:
        try:
            drawing = kind.draw(shown)
        except Exception:  # A fault in an author's picture must not cost a student their report.
            logging.getLogger(__name__).exception("A picture could not be drawn.")
            drawing = ""
        if len(_drawings) >= _DRAWINGS_KEPT:
            _drawings.clear()
        _drawings[key] = drawing
    return drawing


def listings(lines: list[Line], files: Mapping[str, bytes]) -> list[Listing]:
    """A traceback, whose last line is shown among its neighbours."""
    found = []
    for line in lines:
        first, texts = line.number, [line.text]
        source = source_lines(files.get(line.file, b"")) if line is lines[-1] else []
        if line.number <= len(source):
            first = max(1, line.number - _LINES_AROUND)
            around = source[first - 1 : line.number + _LINES_AROUND]
            block = "\n".join(text[:_LONGEST_LINE].expandtabs(4) for text in around)
            texts = textwrap.dedent(block).rstrip().split("\n")
        inside = f", in {line.function}" if line.function not in ("", "<module>") else ""
        place = f"{line.file}, line {line.number}{inside}"
        found.append(Listing(place, list(enumerate(texts, first)), line.number))
    return found
