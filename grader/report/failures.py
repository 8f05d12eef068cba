"""What there is to tell a student, for the page and the terminal alike."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from grader.exercise.compare import same
from grader.judge.result import CheckResult, Evidence, Line, Result
from grader.judge.wording import call_text, scrubbed
from grader.kinds.text import literal

from .traces import Comparison, compared
from .values import Excerpt, contrasted, cut

PUBLIC_PASS = "The public cases pass. Grading uses more cases, so test your code on your own too."
_MOST_EARLIER_CALLS = 3
_LONGEST_HEADLINE = 160


def why_not_graded(result: Result) -> str:
    """For the student. A notice says what is amiss with the files; any other cause is ours."""
    return no_score(" ".join(notice.message for notice in result.notices))


def no_score(cause: str) -> str:
    return (
        f"{cause or 'Something went wrong in the grader.'} This work has no score yet, which is "
        "not a zero. Please tell your course staff."
    )


class Row(NamedTuple):
    label: str
    value: Excerpt
    look: str = ""


@dataclass(eq=False)
class Failure:
    """One thing to fix: the checks that one call breaks, or that nothing was written for."""

    checks: list[CheckResult]
    unwritten: bool = False
    repeats: bool = False
    """An earlier failure of the same function has the same named cause."""
    waiting: CheckResult | None = None
    """The cost check that this holds up."""

    @property
    def first(self) -> CheckResult:
        return self.checks[0]

    @property
    def is_cost(self) -> bool:
        return self.first.kind == "cost" and not self.unwritten

    @property
    def lines(self) -> list[Line]:
        return [] if self.unwritten else self.first.lines

    @property
    def output(self) -> str:
        return scrubbed(self.evidence.outcome.reply.output) if self.evidence else ""

    @property
    def functions(self) -> str:
        return ", ".join(dict.fromkeys(check.function for check in self.checks))

    @property
    def lost(self) -> float:
        return sum(check.max_points - check.points for check in self.checks)

    @property
    def messages(self) -> dict[str, list[str]]:
        """Each thing that went wrong, and the rules that it breaks."""
        found: dict[str, list[str]] = {}
        for check in self.checks:
            found.setdefault(scrubbed(check.message), []).extend(
                [] if self.unwritten else [check.rule]
            )
        return found

    @property
    def headline(self) -> str:
        if self.causes:
            return f"behaves like a solution that {next(iter(self.causes))}."
        if self.unwritten:
            return "nothing could be run yet."
        return cut(next(iter(self.messages)), _LONGEST_HEADLINE)

    @property
    def causes(self) -> dict[str, str | None]:
        """Each named cause, and its hint."""
        return {check.diagnosis: check.hint for check in self.checks if check.diagnosis}

    @property
    def pattern(self) -> str | None:
        patterns = {check.pattern for check in self.checks}
        return patterns.pop() if len(patterns) == 1 and not self.causes else None

    @cached_property
    def evidence(self) -> Evidence | None:
        """None where there is no call to show. A constant's right value is the solution."""
        found = [check.evidence for check in self.checks if check.evidence]
        if self.unwritten or not found or found[0].case.function.mode == "constant":
            return None
        if not self.first.counterexample and (
            self.first.kind == "cost" or found[0].outcome.reply.unfinished == "waiting"
        ):
            return None
        return found[0]

    @cached_property
    def at(self) -> dict[str, Any]:
        """Where the checks pointed, the first having priority."""
        faults = [check.evidence.fault for check in reversed(self.checks) if check.evidence]
        return {name: place for fault in faults for name, place in fault.at.items()}

    @cached_property
    def comparison(self) -> Comparison | None:
        traced = any(check.kind == "trace" for check in self.checks)
        return compared(self.evidence, self.at, traced=traced) if self.evidence else None

    def rows(self, limit: int) -> list[Row]:
        """The call, their result and a right one, each in about `limit` characters."""
        if not self.evidence:
            text = None if self.unwritten else self.first.counterexample
            return (
                [Row("About" if self.first.evidence else "Call", Excerpt(cut(text, limit)))]
                if text
                else []
            )
        earlier = self.evidence.earlier
        rows = [
            Row("Earlier call", Excerpt(cut(call_text(case), limit)))
            for case in earlier[:_MOST_EARLIER_CALLS]
        ]
        if len(earlier) > _MOST_EARLIER_CALLS:
            rows.append(Row("And", Excerpt(f"{len(earlier) - _MOST_EARLIER_CALLS:,} more")))
        rows.append(Row("Call", Excerpt(cut(call_text(self.evidence.case), limit))))
        results = [] if self.is_cost else _results(self.evidence, limit)
        return rows + [row._replace(value=Excerpt(*map(scrubbed, row.value))) for row in results]


def _pair(labels: tuple[str, str], theirs: Any, right: Any, limit: int) -> list[Row]:
    excerpts = contrasted(theirs, right, limit)
    return [Row(*row) for row in zip(labels, excerpts, ("bad", "good"), strict=True)]


def _results(evidence: Evidence, limit: int) -> list[Row]:
    case, outcome, cause = evidence.case, evidence.outcome, evidence.fault.cause
    function, reply = case.function, outcome.reply
    if case.large and function.kind.bulk:
        return []
    if cause in ("raised", "unfinished"):
        right = Row("A right result", Excerpt(cut(literal(case.expected), limit)), "good")
        return [] if case.expected is None else [right]
    rows = []
    if reply.changed:
        position, value = reply.changed
        name = function.parameters[position]
        rows += _pair((f"{name} after", f"{name} before"), value, case.args[position], limit)
    for name, after, right_after in zip(
        function.in_place, reply.after, case.expected_after or (), strict=False
    ):
        if not same(after, right_after):
            rows += _pair((f"{name} after", "A right one"), after, right_after, limit)
    answer = reply.answer if cause == "shape" else outcome.answer
    # Another of several right answers would only distract from a wrong trace or argument.
    in_doubt = not case.expected_trace or any(c.kind == "answer" for c in outcome.faults or ())
    if cause != "changed" and in_doubt and not same(answer, case.expected):
        return _pair(("Your result", "A right result"), answer, case.expected, limit) + rows
    if answer is None and rows:
        return rows
    return [Row("Your result", Excerpt(cut(literal(answer), limit))), *rows]


def _is_unwritten(check: CheckResult) -> bool:
    raised = check.evidence and check.evidence.outcome.reply.raised
    if raised:
        return raised.type == "NotImplementedError"
    return not (check.failures or check.evidence or check.counterexample)


def failures(result: Result) -> list[Failure]:
    """In the order of the checks, but with what is not yet written last."""
    by_call: dict[object, Failure] = {}
    unwritten = Failure([], unwritten=True)
    for check in result.checks:
        if check.passed or check.blocked:
            continue
        if _is_unwritten(check):
            unwritten.checks.append(check)
            continue
        call = check.evidence.outcome if check.evidence else check.counterexample
        key = check.function, check.kind == "cost", call
        by_call.setdefault(key, Failure([])).checks.append(check)
    waiting = {check.function: check for check in result.checks if check.blocked}
    named: set[tuple[str, ...]] = set()
    for failure in by_call.values():
        failure.waiting = waiting.pop(failure.functions, None)
        failure.repeats = bool(failure.causes) and (failure.functions, *failure.causes) in named
        named.add((failure.functions, *failure.causes))
    return [*by_call.values(), *[unwritten] * bool(unwritten.checks)]
