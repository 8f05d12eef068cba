from collections.abc import Callable
from itertools import compress, permutations
from string import ascii_letters, digits
from typing import Any

Tiles = tuple[int, ...]
LETTERS = dict(enumerate(digits + ascii_letters))


def slides(state: Tiles) -> list[Tiles]:
    """The states that are one move from `state`."""
    blank = state.index(0)
    beside = [at for at in (blank - 1, blank + 1) if at // 3 == blank // 3]
    moved = [state[at] for at in (blank - 3, *beside, blank + 3) if 0 <= at < 9]
    return [tuple({0: tile, tile: 0}.get(each, each) for each in state) for tile in moved]


def solvable_orders() -> list[Tiles]:
    """The orders of the eight tiles with an even number of pairs the wrong way round."""
    even = [True]
    for size in range(2, 9):
        even = [rest == (first % 2 == 0) for first in range(size) for rest in even]
    return list(compress(permutations(range(1, 9)), even))


def survey(heuristic: Callable[[Tiles], int], state: Tiles | None) -> Any:
    """The estimates for `state` and its neighbours. With None, a letter for the estimate of every
    state that can reach the goal, or the survey around one whose estimate has no letter."""
    if state:
        return {each: heuristic(each) for each in (state, *slides(state))}
    orders, letters = solvable_orders(), []
    for blank in range(9):
        for order in orders:
            state = order[:blank] + (0,) + order[blank:]  # noqa: RUF005 (unpacking is slower)
            estimate = heuristic(state)
            if not isinstance(estimate, (int, float)) or estimate not in LETTERS:
                return {state: estimate} | {each: heuristic(each) for each in slides(state)}
            letters.append(LETTERS[estimate])
    return "".join(letters)
