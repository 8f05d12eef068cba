"""A Reversi player. Its task is one position, or a match against a random or a greedy opponent."""

from typing import Any, NamedTuple

from grader.runtime.inputs.reversi import Position, is_legal, match_games, position, referee
from grader.runtime.wire import Raised

from .contest import IllegalMoveError, PlayerKind
from .kind import Args
from .pictures import lazily
from .text import show

_NO_MOVE = "nothing"


def data_of(now: Position) -> tuple[str, str]:
    return now.player, "/".join(now.board)


def move_fault(now: Position, answer: Any) -> str:
    """Why an answer is not a legal move, to follow "It", or "" if it is one."""
    if isinstance(answer, Raised):
        return f"ran out of budget, and let the {answer.type} escape"
    if is_legal(now, answer):
        return ""
    if answer is None:
        return f"passed, though {now.player} could play {now.moves[0]}"
    if not now.moves:
        return f"returned {show(answer)}, though {now.player} has no move and must pass with None"
    return f"returned {show(answer)}, which is not a legal move for {now.player}"


class Match(NamedTuple):
    won: int
    not_won: list[tuple[int, str, Position]]
    """Each such game's number from 1, the player's side and the last position."""
    fault: str
    """As from `move_fault`, for the last of those, if the player broke a rule there."""


def replay_match(task: dict[str, Any], answer: Any) -> Match:
    """Plays the match again from the player's moves, so that no claim of a win is trusted."""
    if isinstance(answer, Raised):
        return Match(0, [], move_fault(position(), answer))
    moves = answer.get("moves") if isinstance(answer, dict) else None
    remaining = iter(moves if isinstance(moves, list) else [])
    made: list[Any] = []

    def choose(_: Position) -> Any:
        made.append(next(remaining, _NO_MOVE))
        return made[-1]

    won, not_won = 0, list[tuple[int, str, Position]]()
    for number, (side, end) in enumerate(match_games(choose, **task), 1):
        if not end.is_over:
            return Match(won, [*not_won, (number, side, end)], move_fault(end, made[-1]))
        if 2 * end.count(side) > end.count("X") + end.count("O"):
            won += 1
        else:
            not_won.append((number, side, end))
    return Match(won, not_won, "")


class _Reversi:
    sides = "Black", "White"
    unit = "discs"

    def __init__(self, budget: int, steps: int) -> None:
        self._budget, self.steps = budget, steps
        self.rules = f"For each move, a player has {budget:,} calls of play and {steps:,} steps."

    def start(self) -> Position:
        return position()

    def is_over(self, state: Position) -> bool:
        return state.is_over

    def arguments(self, state: Position) -> Args:
        return data_of(state), self._budget

    def after(self, state: Position, answer: Any) -> Position:
        if fault := move_fault(state, answer):
            raise IllegalMoveError(f"It {fault}.")
        return state.play(answer)

    def rows(self, state: Position) -> list[str]:
        return list(state.board)

    def score(self, state: Position) -> tuple[int, int]:
        return state.count("X"), state.count("O")


def reversi_player(*, budget: int, steps: int) -> PlayerKind:
    """For `f(position, budget)`. The options are a tournament's limits for one move: calls of
    `play`, and steps of the player's own code."""
    return PlayerKind(
        # Every position has as many squares as any other, so none is simpler to read.
        smaller=lambda *_: (),
        draw=lazily("boards", function="draw_reversi"),
        drive=referee,
        heavy=True,
        game=_Reversi(budget, steps),
    )
