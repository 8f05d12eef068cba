from collections.abc import Callable
from typing import Any

Cell = tuple[int, int]
Route = tuple[list[Any], int] | None


def manhattan(a: Cell, b: Cell) -> int:
    raise NotImplementedError


def euclidean(a: Cell, b: Cell) -> float:
    raise NotImplementedError


def greedy(problem: Any, h: Callable[[Any], float]) -> Route:
    """Return (path, cost) for the path that greedy best-first search finds, or None."""
    raise NotImplementedError


def astar(problem: Any, h: Callable[[Any], float]) -> Route:
    """Return (path, cost) for a cheapest path to a goal, or None if there is none."""
    raise NotImplementedError
