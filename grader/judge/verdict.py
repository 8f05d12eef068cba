"""Which checks one outcome fails."""

import zlib
from typing import Any

from grader.errors import AuthorError
from grader.exercise.compare import ShapeError, Wrong, is_lazy
from grader.exercise.model import Check
from grader.kinds.text import in_order, literal, show
from grader.runtime.wire import Raised

from .case import Case, Fault, Outcome

_TOO_COSTLY = ("steps", "time", "sleep", "waiting", "memory", "recursion", "crash")


def faults_of(case: Case, outcome: Outcome) -> dict[Check, Fault]:
    if outcome.faults is None:
        outcome.faults = _judge(case, outcome)
    return outcome.faults


def _judge(case: Case, outcome: Outcome) -> dict[Check, Fault]:
    function, reply = case.function, outcome.reply
    checks = [check for check in function.checks if check.test]
    if reply.unfinished:
        if case.large and function.cost_check and reply.unfinished in _TOO_COSTLY:
            checks = [function.cost_check]
        return dict.fromkeys(checks, Fault("unfinished"))
    if reply.raised:
        return dict.fromkeys(checks, Fault("raised"))
    try:
        outcome.answer = _conformed(case, reply.answer)
    except ShapeError as error:
        return dict.fromkeys(checks, Fault("shape", _misshapen(reply.answer, error)))
    values = case.values(outcome)
    faults = {check: fault for check in checks if (fault := _apply(check, values))}
    if reply.changed:
        answers = [check for check in checks if check.kind == "answer"] or checks
        faults |= dict.fromkeys(answers, Fault("changed"))
    return faults


def _conformed(case: Case, answer: Any) -> Any:
    if is_lazy(answer):
        raise ShapeError(answer, "a container")
    if isinstance(answer, Raised) and answer.type in case.function.raises:
        return answer
    return case.function.conform(answer)


def _misshapen(answer: Any, error: ShapeError) -> str:
    whole = error.value is answer
    start = "Your result is" if whole else "Your result holds"
    if is_lazy(error.value):
        return (
            f"{start} a generator or an iterator, which is not an answer. "
            "Collect its items, with list(...) for example."
        )
    return f"{start} {show(error.value)}, where {error.wanted} is needed."


def _apply(check: Check, values: dict[str, Any]) -> Fault | None:
    assert check.test
    wrongs = {}
    for part in check.parts or [None]:
        try:
            returned = check.test({**values, "part": part} if check.parts else values)
        except Wrong as wrong:
            wrongs[part] = wrong
        else:
            if returned is not None:
                raise AuthorError(
                    f"{check.test.place}: {check.test.name} returned {show(returned)}. A check "
                    'returns nothing to pass, and fails with `raise Wrong("why")`.'
                )
    if not wrongs:
        return None
    first = next(iter(wrongs.values()))
    message = " ".join(dict.fromkeys(wrong.message for wrong in wrongs.values()))
    share = min(max(first.share, 0), 1) if check.scale else 0
    return Fault("wrong", message, first.at, share, tuple(wrongs) if check.parts else ())


def summary(check: Check, values: dict[str, Any]) -> Any:
    """A result as far as `check` cares, ties aside."""
    if check.alike:
        return check.alike(values)
    assert check.test
    return [values[name] for name in ("answer", "trace", "after") if name in check.test.wants]


def digest_of(case: Case, outcome: Outcome, check: Check) -> int:
    """16 bits that two like failures of `check` share; 0 for a pass."""
    if check not in outcome.digests:
        fault, reply = faults_of(case, outcome).get(check), outcome.reply
        if fault is None:
            return 0
        if fault.cause == "wrong":
            essence = summary(check, case.values(outcome))
        else:
            details = reply.raised.type if reply.raised else reply.changed or reply.answer
            essence = [fault.cause, details]
        outcome.digests[check] = zlib.crc32(literal(_content(essence)).encode()) % 0xFFFF + 1
    return outcome.digests[check]


def _content(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return [_content(item) for item in value]
    if isinstance(value, dict):
        return [[key, _content(value[key])] for key in in_order(value)]
    return int(value) if isinstance(value, float) and value.is_integer() else value
