from collections.abc import Callable
from functools import cache
from itertools import combinations

State = tuple[int, ...]
Heuristic = Callable[[State], int]

GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def misplaced(state: State, goal: State) -> int:
    return sum(tile != due for tile, due in zip(state, goal, strict=True) if tile != 0)


def manhattan(state: State, goal: State) -> int:
    total = 0
    for tile in range(1, 9):
        row, column = divmod(state.index(tile), 3)
        due_row, due_column = divmod(goal.index(tile), 3)
        total += abs(row - due_row) + abs(column - due_column)
    return total


def dominates(h1: Heuristic, h2: Heuristic, states: list[State]) -> bool:
    return all(h1(state) >= h2(state) for state in states)


def must_leave(tiles: list[int]) -> int:
    """The fewest tiles to take out of a line so that the rest are in order."""
    for kept in range(len(tiles), 0, -1):
        if any(list(some) == sorted(some) for some in combinations(tiles, kept)):
            return len(tiles) - kept
    return 0


@cache
def moves_across(line: State, axis: int, place: int) -> int:
    """For the tiles in a row (axis 0), vertical moves. For those in a column, horizontal ones."""
    gaps = {tile: abs(divmod(GOAL.index(tile), 3)[axis] - place) for tile in line if tile}
    at_home = [tile for tile, gap in gaps.items() if gap == 0]
    return sum(gaps.values()) + 2 * must_leave(at_home)


def heuristic(state: State) -> int:
    """Manhattan distance with linear conflicts: a tile that leaves its line must also come back."""
    estimate = 0
    for i in range(3):
        estimate += moves_across(state[3 * i : 3 * i + 3], 0, i) + moves_across(state[i::3], 1, i)
    return estimate
