"""n queens, one in each column. A board lists their rows, counted from 0."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from grader.runtime.inputs.chance import Chance

from .flaw import Flaw
from .kind import Args, Kind
from .pictures import lazily
from .plain import replaced, smaller_ints
from .text import count, show

Board = tuple[int, ...]


class Outlook(NamedTuple):
    """What a step from a board is judged by."""

    pairs: int
    after: dict[tuple[int, int], int]
    """By (row, column), the attacking pairs once that column's queen has moved there."""

    @property
    def best(self) -> int:
        return min([self.pairs, *self.after.values()])


def outlook(board: Sequence[int]) -> Outlook:
    size = len(board)
    threats = [[0] * size for _ in board]
    for column, row in enumerate(board):
        for other in range(size):
            gap = other - column
            for hit in (row - gap, row, row + gap) if gap else ():
                if 0 <= hit < size:
                    threats[other][hit] += 1
    pairs = sum(threats[column][row] for column, row in enumerate(board)) // 2
    after = {
        (row, column): pairs - threats[column][now] + threats[column][row]
        for column, now in enumerate(board)
        for row in range(size)
        if row != now
    }
    return Outlook(pairs, after)


def moved(before: Board, after: Board) -> tuple[int, int] | None:
    """The square to which one queen has gone, if that is the whole difference."""
    if len(before) != len(after):
        return None
    squares = [(row, column) for column, row in enumerate(after) if row != before[column]]
    return squares[0] if len(squares) == 1 and 0 <= squares[0][0] < len(before) else None


def flaw_in_climb(
    start: Board, climb: list[Board], *, steepest: bool = True, finished: bool = True
) -> Flaw | None:
    """Every step must improve. With `steepest` it must be a best one, and with `finished` the
    last board must have none. A climb that has not begun is never let off."""
    if climb[:1] != [start]:
        return Flaw(f"The climb must begin with the board {start}.", {"step": 0, "board": start})
    for step, board in enumerate(climb, 1):
        view, at = outlook(board), {"step": step, "board": board}
        now = f"{board} has {count(view.pairs, 'attacking pair')}"
        if step == len(climb):
            if view.best < view.pairs and (finished or step == 1):
                return Flaw(f"{now}. You stop there, but one move leaves {view.best}.", at)
            break
        if not (square := moved(board, climb[step])):
            return Flaw(f"{show(climb[step])} is not one queen's move from {board}.", at)
        left = view.after[square]
        if left >= view.pairs or (steepest and left > view.best):
            better = f"the best move leaves {view.best}"
            better = better if view.best < view.pairs else "the climb should have stopped"
            message = f"{now}. Your move to {climb[step]} leaves {left}, and {better}."
            return Flaw(message, {**at, "square": square})
    return None


def _smaller(board: Board) -> Iterator[Args]:
    for column in range(len(board) if len(board) > 1 else 0):
        rest = board[:column] + board[column + 1 :]
        yield (tuple(min(row, len(rest) - 1) for row in rest),)
        yield (tuple(max(row - 1, 0) for row in rest),)
    for column, row in enumerate(board):
        yield from ((replaced(board, column, less),) for less in smaller_ints(row))


def queens_board() -> Kind:
    """For `f(board)`."""
    return Kind(smaller=_smaller, draw=lazily("chess", function="draw_queens"))


def _fewer(*args: Any) -> Iterator[Args]:
    for position, least in enumerate((1, 1, 0)):
        yield from (replaced(args, position, less) for less in smaller_ints(args[position], least))


def random_queens() -> Kind:
    """For `f(n, tries, random)`. A case holds the seed of `random`."""
    return Kind(smaller=_fewer, draw=lazily("chess", function="draw_queens"), build={2: Chance})
