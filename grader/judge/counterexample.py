"""Turns a failure into the smallest one that reproduces in a fresh process. It changes no score."""

import itertools
from collections.abc import Callable

from grader.exercise.model import Check, Function

from . import limits
from .case import Case, Outcome
from .exam import Exam
from .result import Evidence
from .runner import Runner
from .sitting import Findings, Run
from .verdict import faults_of

# Effort is counted in calls, not seconds, so that the same counterexample is found on every run.
_EFFORT_PER_SUBMISSION = 2500
_EFFORT_PER_FAILURE = 500
_RECURSION_EFFORT, _RESTART_EFFORT, _OVERRUN_EFFORT = 10, 20, 500
_TRIED_AT_ONCE = 8
_CHEAP_TO_REPEAT = (None, "exit", "junk", "size")

Try = Callable[[list[Case]], list[Outcome | None]]


class Investigator:
    """One submission's, since all of its failures share a budget."""

    def __init__(self, exam: Exam, runner: Runner, found: dict[Function, Findings]) -> None:
        self._usable = [function for function, findings in found.items() if not findings.stopped]
        self._exam = exam
        self._runner = runner
        self._effort = _EFFORT_PER_SUBMISSION
        self._found: list[Evidence] = []

    def evidence(self, check: Check, findings: Findings) -> Evidence | None:
        """None if the failure cannot be made to happen again."""
        for known in self._found:
            if fault := faults_of(known.case, known.outcome).get(check):
                return Evidence(known.case, known.outcome, fault, known.earlier, known.states)
        failures = findings.failures[check]
        found = self._alone(check, findings) or self._with_earlier_calls(check, failures[0][0])
        if not found:
            return None
        earlier, (case, outcome) = found
        fault = faults_of(case, outcome)[check]
        states = self._exam.states(case, outcome) if fault.cause == "wrong" else []
        self._found.append(Evidence(case, outcome, fault, earlier, states))
        return self._found[-1]

    def _alone(self, check: Check, findings: Findings) -> tuple[list[Case], Run] | None:
        case, outcome = min(findings.failures[check], key=lambda r: (r[0].index < 0, r[0].index))
        if check.kind == "cost" or case.function.mode == "constant":
            return [], (case, outcome)
        how = outcome.reply.unfinished
        candidates = []
        if how == "steps" and findings.survey and self._effort >= 3 * _OVERRUN_EFFORT:
            self._effort -= _OVERRUN_EFFORT
            surveyed = [run for run in findings.survey if run[1].reply.unfinished == "steps"]
            candidates = [self._reduced(check, *run, self._try_briefly) for run in surveyed[:1]]
        elif how in _CHEAP_TO_REPEAT:
            candidates = [self._reduced(check, case, outcome, self._try_plainly)]
        for candidate in dict.fromkeys([*candidates, case]):
            replay = outcome
            if candidate is not case or not outcome.replayed:
                replay = self._runner.replay([candidate])
            if check in faults_of(candidate, replay):
                return [], (candidate, replay)
        return None

    def _try_plainly(self, cases: list[Case]) -> list[Outcome | None]:
        return self._runner.run(cases)

    def _try_briefly(self, cases: list[Case]) -> list[Outcome | None]:
        return self._runner.run(cases, steps=limits.SURVEY_STEPS, keep_going=True)

    def _reduced(self, check: Check, case: Case, outcome: Outcome, attempt: Try) -> Case:
        manner = _manner(check, case, outcome)
        floor = max(0, self._effort - _EFFORT_PER_FAILURE)
        candidates = self._exam.simpler(case)
        while self._effort > floor and (
            batch := list(itertools.islice(candidates, _TRIED_AT_ONCE))
        ):
            for candidate, result in zip(batch, attempt(batch), strict=True):
                if result:
                    self._effort -= _effort_of(result)
                    if _manner(check, candidate, result) == manner:
                        case, candidates = candidate, self._exam.simpler(candidate)
                        break
        return case

    def _with_earlier_calls(self, check: Check, case: Case) -> tuple[list[Case], Run] | None:
        """The call passes by itself, so state is kept: finds the calls that spoil it."""
        order = self._exam.small_order
        paper = self._exam.papers[case.function]
        order = [*order, *paper.large]
        before = order[: order.index(case)] if case in order else order
        before = [other for other in before if other.function in (*self._usable, case.function)]

        def spoils(earlier: list[Case], last: Case = case) -> bool:
            outcome = self._runner.replay([*earlier, last])
            self._effort -= _effort_of(outcome) + 4
            return check in faults_of(last, outcome)

        if not spoils(before):
            return None
        while len(before) > 1 and self._effort > 0:
            half = len(before) // 2
            trials = (before[:half], before[half:], before[1:], before[:-1])
            shorter = next(filter(spoils, trials[: 4 if len(before) < 6 else 2]), None)
            if shorter is None:
                break
            before = shorter
        if len(before) == 1:
            first = self._greedily(before[0], lambda simpler: spoils([simpler]))
            before = [first]
            case = self._greedily(case, lambda last: spoils(before, last) and not spoils([], last))
        outcome = self._runner.replay([*before, case])
        return (before, (case, outcome)) if check in faults_of(case, outcome) else None

    def _greedily(self, case: Case, still_fails: Callable[[Case], bool]) -> Case:
        floor = max(0, self._effort - _EFFORT_PER_FAILURE // 2)
        while True:
            candidates = itertools.takewhile(
                lambda _: self._effort > floor, self._exam.simpler(case)
            )
            simpler = next(filter(still_fails, candidates), None)
            if simpler is None:
                return case
            case = simpler


def _manner(check: Check, case: Case, outcome: Outcome) -> tuple[object, ...] | None:
    """How a case fails. Reduction keeps this, so as not to slip to another bug."""
    fault, reply = faults_of(case, outcome).get(check), outcome.reply
    return (fault.cause, reply.unfinished, reply.raised and reply.raised.type) if fault else None


def _effort_of(outcome: Outcome) -> int:
    reply = outcome.reply
    if outcome.ordinary:
        return 1
    if not reply.unfinished:
        return _RECURSION_EFFORT
    if reply.unfinished == "steps" and reply.steps <= limits.SURVEY_STEPS:
        return 2
    return _RESTART_EFFORT if reply.unfinished in _CHEAP_TO_REPEAT else _OVERRUN_EFFORT
