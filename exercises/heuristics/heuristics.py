from collections.abc import Callable

State = tuple[int, ...]
Heuristic = Callable[[State], int]

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def misplaced(state: State, goal: State) -> int:
    raise NotImplementedError


def manhattan(state: State, goal: State) -> int:
    raise NotImplementedError


def dominates(h1: Heuristic, h2: Heuristic, states: list[State]) -> bool:
    raise NotImplementedError


def heuristic(state: State) -> int:
    """Estimate the moves from state to GOAL, as closely as you can without overestimating."""
    raise NotImplementedError
