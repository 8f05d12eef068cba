from typing import Any

State = tuple[int, int]


class Maze:
    def __init__(self, rows: list[str]) -> None:
        raise NotImplementedError

    def initial_state(self) -> State:
        raise NotImplementedError

    def is_goal(self, state: State) -> bool:
        raise NotImplementedError

    def actions(self, state: State) -> list[str]:
        """Return the legal moves, in the order "R", "D", "L", "U"."""
        raise NotImplementedError

    def result(self, state: State, action: str) -> State:
        raise NotImplementedError

    def cost(self, state: State, action: str) -> int:
        """Return the cost of the cell that the move enters."""
        raise NotImplementedError


def bfs(problem: Any) -> list[Any] | None:
    """Return the actions of a shortest path to a goal, or None if there is none."""
    raise NotImplementedError
