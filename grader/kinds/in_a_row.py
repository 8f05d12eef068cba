"""Tic-tac-toe and four in a row. A board is its rows of X, O and ".", with "/" between them."""

import functools
from collections.abc import Iterator
from typing import Any

from grader.runtime.inputs.in_a_row import Board, Successor, game

from .kind import Args, Kind
from .pictures import lazily
from .plain import replaced


def as_path(event: Any) -> tuple[int, ...] | None:
    """An event of the trace, which student code may have forged, as moves from the root."""
    is_path = isinstance(event, (list, tuple)) and all(type(move) is int for move in event)
    return tuple(event) if is_path else None


def reached(text: str, event: Any) -> Board | None:
    path = as_path(event)
    try:
        return None if path is None else Board(text).after(path)
    except KeyError:
        return None


def path_text(event: Any) -> str | None:
    if (path := as_path(event)) is None:
        return None
    return f"the state after {', '.join(map(str, path[:42]))}" if path else "the root"


@functools.lru_cache(20_000)
def _successors(text: str, path: tuple[int, ...] | None) -> list[Successor]:
    board = reached(text, path)
    if not board:
        return []
    over, score = board.status()
    return [] if over else board.successors(score)


def _smaller_search(text: str, depth: int) -> Iterator[Args]:
    yield from ((text, less) for less in range(depth))
    board = Board(text)
    if depth and not board.status()[0]:
        yield from ((board.marked(at), depth - 1) for at in board.cells().values())


def game_state(*, counted: bool = False) -> Kind:
    """For `f(state, depth)`, which returns (value, move). The trace holds each state expanded, as
    the moves that lead to it. If `counted`, the grader answers each expansion and keeps the trace
    outside the sandbox, as marks on a scale need."""

    def oracle(args: Args, event: Any) -> list[Successor]:
        path = as_path(event)
        return _successors(args[0], path) if len(path or ()) < len(args[0]) else []

    return Kind(
        smaller=_smaller_search,
        draw=lazily("boards", function="draw_search"),
        step_text=lambda _, event: path_text(event),
        build={0: game},
        oracle=oracle if counted else None,
        heavy=counted,
    )


def _smaller_marks(rows: list[str], length: int) -> Iterator[Args]:
    if len(rows) > 1:
        yield from ((less, length) for less in (rows[1:], rows[:-1]))
    if len(rows[0]) > 1:
        yield from (([row[cut] for row in rows], length) for cut in (slice(1, None), slice(-1)))
    if length > 2:
        yield rows, length - 1
    for index, row in enumerate(rows):
        for column in range(len(row)):
            yield replaced(rows, index, f"{row[:column]}.{row[column + 1 :]}"), length


def marked_board() -> Kind:
    """For `f(rows, length)`: any rectangle of marks, and a line's length of at least 2."""
    return Kind(smaller=_smaller_marks, draw=lazily("boards", function="draw_marks"))
