"""The class page: who needs a person, how the scores fall, and what went wrong most."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from grader.kinds.text import printable
from grader.report import pages
from grader.report.markup import with_code

from .gradebook import Row, totals
from .policy import Mark, number

_STATIC = Path(__file__).with_name("static")
_STYLE, _SCRIPT = (pages.inline(_STATIC / f"class.{suffix}") for suffix in ("css", "js"))
CSP = pages.policy([pages.STYLE, _STYLE], [_SCRIPT])
_BINS = 10
_MOST_GROUPS = 12


class Move(NamedTuple):
    student: str
    exercise: str
    before: str
    after: str


@dataclass
class _Exercise:
    graded: list[float] = field(default_factory=list)
    passes: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By function and rule."""
    shared: dict[tuple[str, str, bool], list[Row]] = field(default_factory=dict)
    """By function, cause or call, and whether it is a cause."""
    marked: int = 0

    def add(self, row: Row) -> None:
        self.marked += bool(row.checks)
        if row.mark.score is not None:
            self.graded.append(row.mark.score)
        for check in row.checks:
            self.passes[check.function, check.rule] += check.passed
        explained = {check.function for check in row.checks if check.diagnosis}
        for key in dict.fromkeys(
            (check.function, check.diagnosis or check.counterexample or "", bool(check.diagnosis))
            for check in row.checks
            if check.diagnosis or (check.counterexample and check.function not in explained)
        ):
            self.shared.setdefault(key, []).append(row)

    @property
    def groups(self) -> list[tuple[tuple[str, str, bool], list[Row]]]:
        several = [each for each in self.shared.items() if len(each[1]) > 1]
        return sorted(several, key=lambda each: -len(each[1]))[:_MOST_GROUPS]


def _histogram(marks: Sequence[Mark]) -> list[tuple[str, int]]:
    shares = [m.score / m.max_score for m in marks if m.score is not None and m.max_score]
    counts = Counter(min(_BINS, int(share * _BINS + 1e-9)) for share in shares)
    labels = [f"{index * 10}–{index * 10 + 9}%" for index in range(_BINS)]
    return [(text, counts[index]) for index, text in enumerate([*labels, "100%"])][::-1]


def render_class(
    rows: Sequence[Row],
    *,
    title: str,
    notes: Sequence[str] = (),
    links: Sequence[tuple[str, str]] = (),
    moves: Sequence[Move] = (),
) -> str:
    exercises: dict[str, _Exercise] = {}
    students: dict[str, dict[str, Row]] = {}
    for row in rows:
        exercises.setdefault(row.exercise, _Exercise()).add(row)
        students.setdefault(row.student, {})[row.exercise] = row
    whole = totals(rows)
    scores = sorted(mark.score for mark in whole.values() if mark.score is not None)
    environment = pages.environment(__package__)
    environment.filters["with_code"] = with_code
    page = environment.get_template("class.html").render(
        title=title,
        notes=notes,
        links=links,
        moves=moves,
        attention=[(row, cause) for row in rows for cause in row.attention],
        exercises=exercises,
        students=students,
        totals=whole,
        statuses=Counter(mark.status for mark in whole.values()),
        median=number((scores[len(scores) // 2] + scores[~(len(scores) // 2)]) / 2)
        if scores
        else "",
        maximum=max((mark.max_score or 0 for mark in whole.values()), default=0),
        histogram=_histogram(list(whole.values())),
        CSP=CSP,
        CLASS_STYLE=_STYLE,
        SCRIPT=_SCRIPT,
    )
    return printable(page)
