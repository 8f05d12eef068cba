from typing import Any

from grader import Explain
from grader.runtime.inputs import reversi as rules

BUDGET, ENDGAME = 200, 5

explain = Explain()


def empty_squares(now: rules.Position) -> int:
    return 64 - now.count("X") - now.count("O")


def result(now: rules.Position) -> int:
    """1, 0 or -1 for the player to move, with best play."""
    if now.is_over:
        lead = now.count(now.player) - now.count(now.opponent)
        return (lead > 0) - (lead < 0)
    return max(-result(now.play(move)) for move in now.moves or [None])


def levels(now: rules.Position) -> list[list[rules.Position]]:
    """Every position to come, by depth."""
    found, level = [], [now]
    while level := [
        each.play(move) for each in level if not each.is_over for move in each.moves or [None]
    ]:
        found.append(level)
    return found


def is_fair(now: rules.Position) -> bool:
    """Whether the budget covers deepening to the end, with no pruning and one search to spare."""
    sizes = list(map(len, levels(now)))
    return sum(sum(sizes[:depth]) for depth in range(len(sizes) + 2)) <= BUDGET


@explain.facts("choose_move")
def results(position: Any, budget: int) -> dict[Any, int] | None:
    """In an endgame, how each move turns out."""
    if isinstance(position, dict) or budget < BUDGET:
        return None
    now = rules.position(position)
    if empty_squares(now) > ENDGAME or not is_fair(now):
        return None
    return {move: -result(now.play(move)) for move in now.moves}
