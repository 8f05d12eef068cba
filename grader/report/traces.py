"""The student's steps beside a right algorithm's, and the state where they part."""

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
    right_is_known: bool

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(label for step in self.steps for label in step.state))

    @property
    def summary(self) -> str:
        step = self.divergence
        if not step:
            return ""
        yours = f"yours is {step.theirs}" if step.theirs else "yours has ended"
        if not self.right_is_known or step.theirs == step.right:
            return f"It goes wrong at step {step.position + 1}, where {yours}."
        right = f"a right one is {step.right}" if step.right else "there should be no more"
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
    states, parting = evidence.states, at.get("step")
    if parting is None and traced:
        parting = _first_illegal(theirs, states)
    total = max(len(theirs), len(right), 0 if parting is None else parting + 1)
    # Once they have chosen another of several legal steps, the reference's order is no guide.
    agreed = 0 if parting is None else parting
    on_track = same(theirs[:agreed], right[:agreed])

    def worded(event: Any) -> str:
        step_text = case.function.kind.step_text
        return (step_text and step_text(case.args, event)) or _written(event)

    def step(position: int) -> Step:
        state = _state(states, position)
        mine = theirs[position : position + 1]
        default = right[position : position + 1] if on_track else mine * (position < agreed)
        legal = list(state.get("next", default))
        choices = [*map(worded, legal[:_MOST_TIES])]
        choices += [f"{len(legal) - _MOST_TIES} more"] * (len(legal) > _MOST_TIES)
        shown = {str(name): _written(value) for name, value in state.get("show", {}).items()}
        note = str(state.get("note", ""))
        return Step(position, "".join(map(worded, mine)), " or ".join(choices), shown, note)

    first = max(0, agreed - _STEPS_BEFORE)
    steps = list(map(step, range(first, min(total, max(agreed + _STEPS_AFTER, _STEPS_BEFORE)))))
    divergence = None if parting is None else steps[parting - first]
    right_is_known = on_track or "next" in _state(states, agreed)
    return Comparison(steps, total, divergence, right_is_known)


def _order_in(answer: Any, expected: Any) -> tuple[list[Any], list[Any]]:
    if isinstance(answer, list) and isinstance(expected, list):
        return answer, expected
    return [], []


def _state(states: list[Any], index: int) -> dict[str, Any]:
    state = states[index] if index < len(states) else {}
    return state if isinstance(state, dict) else {"show": {"State": state}}


def _first_illegal(theirs: list[Any], states: list[Any]) -> int | None:
    for position in range(len(states)):
        legal, mine = _state(states, position).get("next"), theirs[position : position + 1]
        if legal is not None and not any(same(mine, [step]) for step in legal) and (mine or legal):
            return position
    return None


def _written(value: Any) -> str:
    return show(value, _LONGEST_STATE).replace("math.inf", "∞")
