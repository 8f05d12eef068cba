from collections.abc import Iterator
from typing import Any

from grader import Explain
from grader.kinds.plain import replaced
from grader.kinds.queens import Board, moved, outlook
from grader.runtime.inputs.chance import Chance

explain = Explain()


@explain.facts("restarts")
def starts(n: int, tries: int, random: int) -> list[Board]:
    chance = Chance(random)
    return [tuple(chance.randrange(n) for _ in range(n)) for _ in range(tries)]


@explain.states("climb")
def choices(board: Board, answer: list[Board]) -> Iterator[dict[str, Any]]:
    """Follows the student's own climb for as long as its moves are moves."""
    yield {"next": [board]}
    for step in range(1, len(answer) + 1 if answer[:1] == [board] else 0):
        view = outlook(board)
        best = [square for square, pairs in view.after.items() if pairs == view.best < view.pairs]
        yield {
            "show": {"Attacks before": view.pairs, "Fewest within a move": view.best},
            "next": [replaced(board, column, row) for row, column in best],
        }
        if step == len(answer) or not moved(board, answer[step]):
            return
        board = answer[step]
