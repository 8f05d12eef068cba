"""Puts a submission through an exam's cases, and keeps what it did on each."""

from dataclasses import dataclass, field

from grader.exercise.model import Check, Function

from . import limits
from .case import Case, Outcome
from .exam import Exam, Paper
from .result import Growth
from .runner import Runner
from .session import Loaded
from .verdict import faults_of

Run = tuple[Case, Outcome]
_SURVEYED_CASES = 100


@dataclass
class Findings:
    """One function's."""

    ran: set[int] = field(default_factory=set)
    failures: dict[Check, list[Run]] = field(default_factory=dict)
    """In the order run."""
    stopped: bool = False
    growth: list[Growth] = field(default_factory=list)
    survey: list[Run] = field(default_factory=list)
    """After an endless loop, the smallest cases under a small budget. It decides no marks."""

    def note(self, case: Case, outcome: Outcome | None) -> None:
        if outcome is None:
            self.stopped = True
            return
        self.ran.add(case.index)
        faults = outcome.faults
        if faults or (faults is None and (faults := faults_of(case, outcome))):
            self.stopped = self.stopped or (bool(outcome.reply.unfinished) and not case.large)
            for check in faults:
                self.failures.setdefault(check, []).append((case, outcome))

    def symptoms(self, check: Check) -> tuple[list[Run], set[int]]:
        """The failures to diagnose from, smallest first, and the cases that they are among."""
        runs, ran = self.failures.get(check, []), self.ran
        if surveyed := [run for run in self.survey if check in faults_of(*run)]:
            runs, ran = surveyed, {case.index for case, _ in self.survey}
        return sorted(runs, key=lambda run: (run[0].index < 0, run[0].index)), ran


def is_defined(function: Function, loaded: Loaded) -> bool:
    is_callable = loaded.names.get(function.name)
    return is_callable is not None and (is_callable or function.mode == "constant")


def sit(exam: Exam, runner: Runner, functions: list[Function]) -> dict[Function, Findings]:
    found = {function: Findings() for function in functions}
    cases = exam.small_order
    if len(found) < len(exam.papers):
        cases = [case for case in cases if case.function in found]
    for case, outcome in zip(cases, runner.run_first(cases), strict=True):
        found[case.function].note(case, outcome)
    for function, findings in found.items():
        paper = exam.papers[function]
        if findings.stopped:
            _survey(paper, runner, findings)
        elif not all(_is_lost(check, findings) for check in function.checks if check.test):
            if function.cost_check and not findings.failures:
                _measure_growth(paper, runner, findings)
            _run_large(paper, runner, findings)
    return found


def _is_lost(check: Check, findings: Findings) -> bool:
    return check in findings.failures and not (check.parts or check.scale)


def _survey(paper: Paper, runner: Runner, findings: Findings) -> None:
    last = [runs[-1][1].reply for runs in findings.failures.values()]
    if any(reply.unfinished == "steps" for reply in last):
        cases = paper.small[:_SURVEYED_CASES]
        outcomes = runner.run(cases, steps=limits.SURVEY_STEPS, keep_going=True)
        findings.survey = [(case, out) for case, out in zip(cases, outcomes, strict=True) if out]


def _measure_growth(paper: Paper, runner: Runner, findings: Findings) -> None:
    for pair in paper.growths:
        limit, steps = limits.GROWTH_SMALL_STEPS, []
        for case in (pair.small, pair.large):
            outcome = runner.afresh(case, steps=limit)
            findings.note(case, outcome)
            steps.append(outcome.reply.steps)
            if findings.failures or case is pair.large:
                break
            limit = limits.GROWTH_LIMIT * max(outcome.reply.steps, limits.GROWTH_FLOOR)
        stopped = outcome.reply.unfinished == "steps"
        if stopped or not findings.failures:
            findings.growth.append(
                Growth(
                    grows=pair.frozen.grows,
                    sizes=pair.frozen.sizes,
                    steps=steps,
                    reference_steps=pair.frozen.steps,
                    limit=limit,
                    stopped=stopped,
                )
            )
        if findings.failures:
            return


def _run_large(paper: Paper, runner: Runner, findings: Findings) -> None:
    cost = paper.function.cost_check
    if cost not in findings.failures:
        outcomes = runner.run(paper.large, steps=(cost and cost.steps) or 0)
        for case, outcome in zip(paper.large, outcomes, strict=True):
            findings.note(case, outcome)
    if cost not in findings.failures:
        return
    # A slow function's answers are still judged, on as many cases as it can soon finish.
    left = limits.SLOW_TOTAL_STEPS
    for case in paper.large:
        if case.index not in findings.ran:
            outcome = runner.run([case], steps=min(left, limits.SLOW_STEPS))[0]
            if not outcome or cost in faults_of(case, outcome):
                return
            findings.note(case, outcome)
            left -= outcome.reply.steps
            if left <= 0:
                return
