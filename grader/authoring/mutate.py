"""Grades mutants of the reference. One that keeps full marks is harmless, or shows a hole."""

from collections.abc import Iterator
from dataclasses import dataclass

from grader.exercise.submission import Submission
from grader.judge import wording
from grader.judge.case import Case
from grader.judge.exam import Exam
from grader.judge.runner import Runner
from grader.judge.sitting import is_defined, sit
from grader.judge.verdict import faults_of

from .drawing import draw
from .mutants import Mutant, mutants

_FRESH_CASES = 2000


@dataclass(frozen=True)
class Survivor:
    mutant: Mutant
    witness: str | None
    """A freshly drawn call that it fails, which proves a hole in the frozen cases."""


def mutate(exam: Exam) -> tuple[int, list[Survivor]]:
    """How many mutants were graded, and those that got full marks."""
    unit = exam.unit
    conventions = {name: each.value for name, each in unit.exercise.conventions.items()}
    every = mutants(unit.solution(), conventions)
    alive = [mutant for mutant in every if _survives(exam, mutant)]
    fresh = sorted(_fresh_cases(exam), key=lambda case: len(case.text)) if alive else []
    return len(every), [Survivor(mutant, _witness(exam, mutant, fresh)) for mutant in alive]


def _runner(exam: Exam, mutant: Mutant) -> Runner:
    return Runner(exam.sandbox, exam.unit, Submission(mutant.source.encode()))


def _survives(exam: Exam, mutant: Mutant) -> bool:
    with _runner(exam, mutant) as runner:
        loaded = runner.load()
        if not all(is_defined(function, loaded) for function in exam.papers):
            return False
        found = sit(exam, runner, list(exam.papers))
    return not any(findings.failures or findings.stopped for findings in found.values())


def _fresh_cases(exam: Exam) -> Iterator[Case]:
    unit = exam.unit
    for number, source in enumerate(unit.cases.sources):
        if not source.large:
            function = unit.exercise.functions[source.function]
            inputs = draw(source, function, min(_FRESH_CASES, 2 * source.count), f"fresh/{number}")
            yield from filter(None, exam.solve(exam.papers[function].small[0], inputs))


def _witness(exam: Exam, mutant: Mutant, cases: list[Case]) -> str | None:
    with _runner(exam, mutant) as runner:
        for case, outcome in zip(cases, runner.run(cases), strict=True):
            if outcome and faults_of(case, outcome):
                return wording.call_text(case)
    return None
