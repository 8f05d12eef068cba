"""Pages for questions worked by hand: the sheet, its key, and the marked answers."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from grader.exercise.by_hand.model import Part, Problem, code_of
from grader.exercise.by_hand.tables import Steps, Table
from grader.exercise.by_hand.typed import written
from grader.exercise.course import QuestionUnit
from grader.judge.result import Result
from grader.kinds.text import printable

from . import pages

_environment = pages.environment()
_environment.globals.update(POLICY=pages.policy([pages.STYLE]))


class Box(NamedTuple):
    """One place to write."""

    part: Part
    name: str
    label: str
    key: str


class Grid(NamedTuple):
    """One line to fill in or, if it has `headings`, a table that several parts may share."""

    parts: list[Part]
    headings: list[str]
    rows: list[tuple[str, list[Box]]]


def boxes_of(part: Part) -> list[list[Box]]:
    form, key = part.form, part.key
    if not isinstance(form, Table):
        return [[Box(part, part.name, part.prompt, form.write(key))]]
    cells = dict(enumerate(key, 1)) if isinstance(form, Steps) else key
    rows = []
    for r, row in enumerate(form.rows):
        places = {(row, c): f"Row {row}, column {c}" for c in form.columns}
        rows.append(
            [
                Box(
                    part,
                    f"{part.name}.{r}.{c}",
                    label,
                    form.cell.write(cells[at]) if at in cells else "",
                )
                for c, (at, label) in enumerate((places or {row: f"{part.prompt}, {row}"}).items())
            ]
        )
    return rows


def _table_shared(part: Part) -> object:
    form = part.form
    return form.rows if isinstance(form, Table) and not form.columns else part.name


@dataclass(frozen=True)
class Posed:
    unit: QuestionUnit
    instance: str

    @property
    def problem(self) -> Problem:
        return self.unit.question.problem(self.instance)

    @property
    def code(self) -> str:
        return code_of(self.instance)

    @property
    def picture(self) -> Markup:
        return Markup(self.problem.svg)

    @property
    def blank_file(self) -> str:
        """A file to type the answers into, as a data URL."""
        texts = {}
        for part in self.problem.parts:
            form = part.form
            rows = [f"\n  {row}: " for row in form.rows] if isinstance(form, Table) else []
            texts[part.name] = f"  # {part.prompt}{''.join(rows)}" if rows else ""
        return f"data:text/plain;charset=utf-8,{quote(written(self.code, texts))}"

    @property
    def grids(self) -> list[Grid]:
        grids = []
        for _, group in itertools.groupby(self.problem.parts, _table_shared):
            parts = list(group)
            rows = [list(itertools.chain(*row)) for row in zip(*map(boxes_of, parts), strict=True)]
            if isinstance(form := parts[0].form, Table):
                corner = "Step" if isinstance(form, Steps) else ""
                headings = [corner, *map(str, form.columns)]
                grids.append(
                    Grid(parts, headings, list(zip(map(str, form.rows), rows, strict=True)))
                )
            else:
                grids.append(Grid(parts, [], [("", rows[0])]))
        return grids


def render_sheet(student: str, posed: Sequence[Posed], *, solved: bool) -> str:
    template = _environment.get_template("sheet.html")
    return template.render(student=printable(student), questions=posed, solved=solved)


def render_marked(result: Result, posed: Posed) -> str:
    template = _environment.get_template("marked.html")
    return printable(template.render(result=result, posed=posed))
