"""Mistakes that any exercise can have. Where possible, an experiment confirms the cause."""

import dataclasses
import re
from collections.abc import Iterable

from grader.exercise.compare import is_lazy, same
from grader.exercise.model import Check

from .case import Case, Outcome
from .diagnosis import AGREEMENT, Diagnosis
from .exam import Exam
from .result import Evidence
from .runner import Runner
from .sitting import Run
from .verdict import faults_of, summary

_TRIALS = 12
_LARGE_NUMBER = re.compile(
    rb"(?<![\w.])(sys\.maxsize|(10|2) *\*\* *\d+( *- *1)?|1 *<< *\d+|int\(1e\d+\)|\de\d+"
    rb"|\d[\d_]{2,})(?![\w.])"
)

KEEPS_STATE = Diagnosis(
    "keeps state between calls",
    "The call is right by itself and wrong after another. Look for a global variable, a cache, "
    "or a default argument such as a list, which Python makes once and not at each call.",
)
CHANGES_ARGUMENTS = Diagnosis(
    "changes its arguments",
    "The caller still needs them. Work on a copy, or keep your notes in a structure of your own.",
)
PRINTS = Diagnosis(
    "prints its result instead of returning it",
    "Printing shows a value to a person. Only `return` hands it to the caller.",
)
RETURNS_GENERATOR = Diagnosis(
    "returns a generator", "`yield`, map() and reversed() give values lazily. Return a container."
)
USES_FLOATS = Diagnosis(
    "uses floats where exact integers are needed",
    "A float holds about 16 digits. Look for `/`, a float literal or a math function, and stay "
    "with ints throughout.",
)
FINITE_INFINITY = Diagnosis(
    "uses a finite number for infinity",
    "A big number in your code stands for infinity, but real values can be bigger still. "
    "math.inf is above them all.",
)
FALSE_LABEL = Diagnosis(
    'takes a label such as 0 or "" for false',
    "With that label renamed, your code passes. A bare `if x` or `while x` cannot tell it "
    "from None.",
)
_SLOW_OPERATIONS = [
    ({"in", "index", "count", "remove"}, "searches a list at every step",
     "A list is searched item by item. A set or a dict finds an item at once."),
    ({"min", "max", "nsmallest", "nlargest"}, "scans every candidate for the best at every step",
     "Keep the candidates in a structure that has the best one ready."),
    ({"sort", "sorted", "heapify"}, "sorts or rebuilds a whole collection at every step",
     "Only one item has changed since the last step. Look for a way to touch just that one."),
]  # fmt: skip


def evident(evidence: Evidence) -> Diagnosis | None:
    """Causes that the replay shows outright."""
    reply, cause = evidence.outcome.reply, evidence.fault.cause
    if evidence.earlier:
        return KEEPS_STATE
    if cause == "changed":
        return CHANGES_ARGUMENTS
    if is_lazy(reply.answer):
        return RETURNS_GENERATOR
    returned_nothing = cause in ("shape", "wrong") and reply.answer is None
    expected = evidence.case.expected
    if returned_nothing and expected is not None:
        pieces = expected if isinstance(expected, tuple) else [expected]
        if any(str(piece) in reply.output for piece in pieces):
            return PRINTS
    return None


def costly_operation(outcome: Outcome) -> Diagnosis | None:
    _, _, operation, steps = outcome.reply.hottest or ("", 0, "", 0)
    if not operation or steps < 0.4 * outcome.reply.steps:
        return None
    for operations, name, hint in _SLOW_OPERATIONS:
        if operation in operations:
            return Diagnosis(name, hint)
    return Diagnosis(
        "goes through a whole collection at every step",
        "The marked line reads or rebuilds all of it. Keep one up to date as you go instead.",
    )


def by_experiment(exam: Exam, runner: Runner, check: Check, runs: list[Run]) -> Diagnosis | None:
    if any(outcome.reply.unfinished for _, outcome in runs):
        return None
    if _nearly_right(check, runs):
        return USES_FLOATS
    sample = [case for case, _ in runs[:: max(1, len(runs) // _TRIALS)]]
    if _right_when_relabelled(exam, runner, check, sample):
        return FALSE_LABEL
    if _right_with_infinity(exam, runner, check, sample):
        return FINITE_INFINITY
    return None


def _nearly_right(check: Check, runs: list[Run]) -> bool:
    def close(case: Case, outcome: Outcome) -> bool:
        if faults_of(case, outcome)[check].cause != "wrong":
            return False
        known = case.known
        right = {**known, "answer": case.expected, "trace": known["expected_trace"]}
        ours = summary(check, {**right, "after": known["expected_after"]})
        theirs = summary(check, case.values(outcome))
        return same(theirs, ours, tolerance=1e-13) and not same(theirs, ours)

    if not re.search(r"\d{16}", "".join(repr(case.expected)[:100_000] for case, _ in runs[:3])):
        return False
    return sum(close(*run) for run in runs[:50]) >= AGREEMENT * len(runs[:50])


def _all_pass(runner: Runner, check: Check, cases: Iterable[Case | None]) -> bool:
    solved = [case for case in cases if case]
    outcomes = runner.run(solved)
    return bool(solved) and all(
        outcome and not outcome.reply.unfinished and check not in faults_of(case, outcome)
        for case, outcome in zip(solved, outcomes, strict=True)
    )


def _right_when_relabelled(exam: Exam, runner: Runner, check: Check, sample: list[Case]) -> bool:
    relabel = sample[0].function.kind.relabel
    if not relabel or exam.public or len(sample) < 5:
        return False
    renamed = [relabel(*case.args) for case in sample]
    if any(args == case.args for args, case in zip(renamed, sample, strict=True)):
        return False
    return _all_pass(runner, check, exam.solve(sample[-1], renamed))


def _right_with_infinity(exam: Exam, runner: Runner, check: Check, sample: list[Case]) -> bool:
    lines = runner.submission.source.split(b"\n")
    mended = b"\n".join(
        line
        if re.search(rb"recursionlimit|stack_size|cache", line)
        else _LARGE_NUMBER.sub(b"1e999", line)
        for line in lines
    )
    # A number that is only a modulus or a cut-off, as in `if depth > 100`, is another mistake.
    if not re.search(rb"([^<>=!]=|[:,(\[]) *-?1e999", mended) or re.search(rb"% *[A-Z1]", mended):
        return False
    submission = dataclasses.replace(runner.submission, source=mended)
    with Runner(exam.sandbox, exam.unit, submission) as trial:
        return not trial.load().unfinished and _all_pass(trial, check, sample)
