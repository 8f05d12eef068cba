from itertools import zip_longest
from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.search import OUT_OF_ROOM, Problem, flaw_in_plan

Plan = list[object] | None
MEANINGS = {
    "cutoff": "no goal is within the limit, and a state is cut off there",
    None: "no goal is found, and no state is cut off",
}

exercise = Exercise(title="Depth-limited search and iterative deepening", topic="Uninformed search")


def expanded(problem: Problem, trace: list[Any]) -> list[Any]:
    return trace if "edges" in problem else [event for event in trace if event != OUT_OF_ROOM]


def compare(yours: list[Any], right: list[Any], *, by_limit: bool) -> None:
    for step, (state, due) in enumerate(zip_longest(yours, right)):
        if state != due:
            # Each limit from 1 up expands the initial state, and only once.
            limit = right[: step + 1].count(right[0]) if right else 0
            when = f"At step {step + 1}{f', with the limit at {limit},' * by_limit}"
            did = "your search stopped" if state is None else f"you expanded {show(state)}"
            should = "the search should have stopped" if due is None else f"{show(due)} comes next"
            raise Wrong(f"{when} {did}, but {should}.", at={"step": step, "node": state})


limited = exercise.function("depth_limited", returns=Plan | str, kind=kinds.search_problem())


@limited.answer(points=2)
def outcome(answer: Any, expected: Any) -> None:
    """It returns the actions to the first goal found, "cutoff" or None."""
    if answer != expected:
        why = "that path is the first to reach a goal within the limit"
        why = why if isinstance(expected, list) else MEANINGS[expected]
        raise Wrong(f"You returned {show(answer)}, but {show(expected)} is right: {why}.")


@limited.trace(points=2)
def expansions(trace: list[Any], expected_trace: list[Any], problem: Problem) -> None:
    """It expands depth first, above the limit, skipping only states on the current path."""
    compare(expanded(problem, trace), expected_trace, by_limit=False)


deepening = exercise.function("iterative_deepening", returns=Plan, kind=kinds.search_problem())


@deepening.answer(points=2)
def plan(problem: Problem, answer: Plan, expected: Plan) -> None:
    """It returns a shortest list of actions to a goal, or None where there is none."""
    if flaw := flaw_in_plan(problem, answer, expected):
        raise Wrong(flaw.message, at=flaw.at)


@deepening.trace(points=3)
def limits(trace: list[Any], expected_trace: list[Any], problem: Problem) -> None:
    """It repeats the depth-limited search from scratch, with the limit one higher each time."""
    compare(expanded(problem, trace), expected_trace, by_limit=True)


@deepening.trace(points=1)
def memory(problem: Problem, trace: list[Any], answer: Plan, expected: Plan) -> None:
    """It solves infinite problems while holding O(b × d) states."""
    if "edges" in problem:
        return
    if OUT_OF_ROOM in trace:
        raise Wrong(
            f"With {problem['branching']} actions a state and a goal at depth "
            f"{len(expected or ())}, "
            f"your search held more than {problem['room']} states at once."
        )
    if flaw := flaw_in_plan(problem, answer, expected):
        raise Wrong(f"Memory counts once the plan is right. {flaw.message}")
