"""The student's steps beside a right algorithm's, and the state where they part."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from grader.exercise.compare import same
from grader.judge.result import Evidence
from grader.kinds.text import show

_STEPS_BEFORE, _STEPS_AFTER = 30, 10
_MOST_TIES = 12
_LONGEST_STATE = 160


class Step(NamedTuple):
    position: int
    theirs: str
    """Empty where that side has ended."""
    right: str
    state: dict[str, str]
    """Before the step, by label."""
    note: str


@dataclass(frozen=True)
class Comparison:
    steps: list[Step]
    """All of them, or those around the divergence."""
    total: int
    divergence: Step | None

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(label for step in self.steps for label in step.state))

    @property
    def summary(self) -> str:
        step = self.divergence
        if not step:
            return ""
        yours = f"yours is {step.theirs}" if step.theirs else "yours has ended"
        right = f"it should be {step.right}" if step.right else "there should be no more"
        return f"At step {step.position + 1}, {yours}, and {right}."


def compared(evidence: Evidence, at: Mapping[str, Any], *, traced: bool) -> Comparison | None:
    """`traced` says that a trace check failed. Without one, steps are shown only with states."""
    case, outcome = evidence.case, evidence.outcome
    if evidence.fault.cause != "wrong" or not (traced or evidence.states or "step" in at):
        return None
    theirs, right = outcome.reply.trace, case.expected_trace or []
    if not (theirs or right or case.function.kind.build):
        theirs, right = _order_in(outcome.answer, case.expected)
    if not (theirs or right):
        return None
    parting = at.get("step")
    if parting is None and traced:
        parting = _first_illegal(theirs, right, evidence.states)
    total = max(len(theirs), len(right))
    # Once they have chosen another of several legal steps, the reference's order is no guide.
    agreed = total if parting is None else parting
    on_track = same(theirs[:agreed], right[:agreed])
    steps = []
    centre = min(parting or 0, total)
    for index in range(
        max(0, centre - _STEPS_BEFORE), min(total, max(centre, _STEPS_BEFORE) + _STEPS_AFTER)
    ):
        state = _state(evidence.states, index) if index <= agreed or on_track else {}
        legal = state.get("next")
        if legal is None and index < agreed and not on_track:
            legal = theirs[index : index + 1]
        elif legal is None:
            legal = right[index : index + 1] if on_track else []
        shown = {str(name): _written(value) for name, value in state.get("show", {}).items()}
        mine = _written(theirs[index]) if index < len(theirs) else ""
        steps.append(Step(index, mine, _choices(legal), shown, str(state.get("note", ""))))
    divergence = next((step for step in steps if step.position == parting), None)
    if divergence and not on_track and "next" not in _state(evidence.states, divergence.position):
        return None
    return Comparison(steps, total, divergence)


def _order_in(answer: Any, expected: Any) -> tuple[list[Any], list[Any]]:
    if isinstance(answer, list) and isinstance(expected, list):
        return answer, expected
    return [], []


def _state(states: list[Any], index: int) -> dict[str, Any]:
    state = states[index] if index < len(states) else {}
    return state if isinstance(state, dict) else {"show": {"State": state}}


def _first_illegal(theirs: list[Any], right: list[Any], states: list[Any]) -> int | None:
    for index in range(max(len(theirs), len(right))):
        legal = _state(states, index).get("next", right[index : index + 1])
        if index >= len(theirs) or not any(same(theirs[index], step) for step in legal):
            return index
    return None


def _written(value: Any) -> str:
    return show(value, _LONGEST_STATE).replace("math.inf", "∞")


def _choices(legal: Any) -> str:
    text = " or ".join(map(_written, itertools.islice(legal, _MOST_TIES)))
    return f"{text} or {len(legal) - _MOST_TIES} more" if len(legal) > _MOST_TIES else text
