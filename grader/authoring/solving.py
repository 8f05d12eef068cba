"""Has the reference answer inputs, and stops at anything about it that would misgrade."""

import random
from dataclasses import dataclass

from grader.errors import AuthorError
from grader.exercise.compare import ShapeError
from grader.exercise.course import Unit
from grader.exercise.frozen import FrozenCase, FrozenGrowth
from grader.exercise.hidden import Growth
from grader.exercise.injection import Injected, blame
from grader.exercise.model import Function
from grader.judge import limits, wording
from grader.judge.case import Case, Outcome
from grader.judge.exam import record
from grader.judge.runner import Runner
from grader.judge.verdict import faults_of
from grader.kinds.kind import Args
from grader.kinds.text import show
from grader.runtime import wire

from .drawing import fixed

REFERENCE_SMALL_STEPS = limits.SMALL_STEPS // 50
REFERENCE_LARGE_STEPS = limits.LARGE_STEPS // 20
"""Caps that leave a clumsy right solution room to finish."""


@dataclass(frozen=True)
class Solved:
    frozen: FrozenCase
    case: Case
    outcome: Outcome

    @property
    def order(self) -> tuple[bool, int, int, str]:
        large, text = self.case.large, self.case.text
        return large, self.outcome.reply.steps * large, len(text), text


def require_loadable(unit: Unit, reference: Runner) -> None:
    path, loaded = unit.hidden / "solution.py", reference.load()
    for notice in wording.notices(loaded, reference.stops, reference.main, reference.files):
        frames = [(line.file, line.number) for line in notice.lines]
        raise AuthorError(f"{_place(unit, frames)}: {notice.message} Mend the reference.")
    for name in unit.exercise.functions:
        if name not in loaded.names:
            raise AuthorError(f"{path} must define {name}, which checks.py declares.")


def _place(unit: Unit, frames: list[tuple[str, int]]) -> str:
    """The reference runs under the stub's name."""
    lines = [f", line {number}" for file, number in frames if file == unit.filename]
    return f"{unit.hidden / 'solution.py'}{''.join(lines[-1:])}"


class Solver:
    def __init__(self, unit: Unit, function: Function, reference: Runner) -> None:
        self._unit = unit
        self._function = function
        self._reference = reference
        self.features = [test for name, test in unit.cases.features if name == function.name]

    def solve(self, inputs: list[Args], *, large: bool) -> list[Solved]:
        cases = [Case(self._function, args, large=large) for args in inputs]
        steps = REFERENCE_LARGE_STEPS if large else REFERENCE_SMALL_STEPS
        if large and self._function.kind.heavy:
            steps = limits.HEAVY_STEPS // 10
        outcomes = self._reference.run(cases, steps=steps)
        return [self._solved(case, out, steps) for case, out in zip(cases, outcomes, strict=True)]

    def growth(self, growth: Growth, seed: str) -> FrozenGrowth:
        sizes = growth.size, growth.size * limits.GROWTH_FACTOR
        solved = []
        for size in sizes:
            try:
                made = tuple(growth.make(size, random.Random(seed)))
            except Exception as error:
                raise blame(error, "Mend the growth pair.") from error
            args = fixed(Injected(growth.make).place, self._function, made)
            case = Case(self._function, args, large=True)
            outcome = self._reference.afresh(case, steps=REFERENCE_LARGE_STEPS)
            solved.append(self._solved(case, outcome, REFERENCE_LARGE_STEPS))
        small, large = solved
        return FrozenGrowth(
            grows=growth.grows,
            sizes=sizes,
            cases=(small.frozen, large.frozen),
            steps=(small.outcome.reply.steps, large.outcome.reply.steps),
        )

    def _solved(self, case: Case, outcome: Outcome | None, steps: int) -> Solved:
        if outcome is None or outcome.reply.raised or outcome.reply.unfinished:
            raise self._unanswered(case, steps)
        try:
            data = wire.dumps([case.args, *record(self._unit, case, outcome)])
        except ShapeError as error:
            what = f"gives {show(error.value)} where returns= in checks.py asks for {error.wanted}"
            raise self._error(case, what, "Make the two agree.") from None
        if '{"o":' in data:
            raise self._error(case, "gives an object", "Return plain data, such as lists or dicts.")
        frozen = FrozenCase(data=data, large=case.large)
        case, outcome = Case.thaw(self._function, frozen), Outcome(outcome.reply)
        for check, fault in faults_of(case, outcome).items():
            if fault.cause == "changed":
                remedy = "If it should, name that argument in in_place=[...] in checks.py."
                raise self._error(case, "changes an argument", remedy)
            raise self._error(
                case, f"fails {check.name}", f"{fault.message} Mend it, or the check."
            )
        frozen.features = sum(bool(test(case.known)) << i for i, test in enumerate(self.features))
        known = [case.args, case.expected, case.expected_trace, case.expected_after, case.facts]
        if wire.dumps(known) != data:
            raise AuthorError(
                f"{self._unit.public / 'checks.py'}: a check or a feature of {self._function.name} "
                "changes the input or the expected value, which all students share. Have it work "
                "on a copy."
            )
        return Solved(frozen, case, outcome)

    def _unanswered(self, case: Case, steps: int) -> AuthorError:
        reply = self._reference.replay([case], steps=steps).reply
        if error := reply.raised:
            remedy = "Mend it, keep that input out of generate.py, or declare raises= in checks.py."
            frames = [(file, line) for file, line, _ in error.frames]
            return self._error(case, f"raises {error.type}: {error.text}", remedy, frames)
        if not reply.unfinished:
            what = "fails after earlier calls, but not by itself"
            return self._error(case, what, "Have it keep no state between calls.")
        what = f"does not finish within {steps:,} steps ({reply.unfinished})"
        remedy = f"Make that input smaller{'' if case.large else ', or pass large=True'}."
        return self._error(case, what, remedy, [reply.hottest[:2]] if reply.hottest else [])

    def _error(
        self, case: Case, what: str, remedy: str, frames: list[tuple[str, int]] | None = None
    ) -> AuthorError:
        place, call = _place(self._unit, frames or []), wording.call_text(case)[:300]
        return AuthorError(f"{place}: on {call}, the reference {what}. {remedy}")
