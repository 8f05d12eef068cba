import itertools
from typing import Any


def depth_limited(problem: Any, limit: int) -> list[Any] | str | None:
    on_path = set()

    def enter(state: Any, depth: int) -> list[Any] | str | None:
        if problem.is_goal(state):
            return []
        if depth == limit:
            return "cutoff"
        outcome = None
        on_path.add(state)
        for action in problem.actions(state):
            child = problem.result(state, action)
            if child not in on_path:
                below = enter(child, depth + 1)
                if isinstance(below, list):
                    return [action, *below]
                outcome = outcome or below
        on_path.remove(state)
        return outcome

    return enter(problem.initial_state(), 0)


def iterative_deepening(problem: Any) -> Any:
    for limit in itertools.count():
        outcome = depth_limited(problem, limit)
        if outcome != "cutoff":
            return outcome
