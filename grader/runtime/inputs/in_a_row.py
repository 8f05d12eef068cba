import functools
from collections.abc import Callable
from typing import Any

WIN = 1000

Successor = tuple[int, bool, int]
"""A move, whether it ends the game, and the evaluation after it."""


@functools.cache
def _runs_through(height: int, width: int) -> list[list[slice]]:
    """By cell of a board's text, the winning runs that it lies on."""
    length, stride = 3 if width == 3 else 4, width + 1
    cells = {row * stride + column for row in range(height) for column in range(width)}
    runs: list[list[slice]] = [[] for _ in range(height * stride)]
    for first in cells:
        for step in (1, stride - 1, stride, stride + 1):
            if cells.issuperset(run := range(first, first + length * step, step)):
                for cell in run:
                    runs[cell].append(slice(first, run.stop, step))
    return runs


class Board:
    """Tic-tac-toe if it is 3 by 3, else four in a row. `text` is the rows, with "/" between."""

    def __init__(self, text: str) -> None:
        self.text, self.width = text, text.index("/")
        self._runs = _runs_through(text.count("/") + 1, self.width)
        self.player = "X" if text.count("X") == text.count("O") else "O"

    def cells(self) -> dict[int, int]:
        """By move, where in the text its mark goes."""
        text, stride = self.text, self.width + 1
        if self.width == 3:
            return {at - at // stride: at for at, mark in enumerate(text) if mark == "."}
        lowest = ((column, text[column::stride].rfind(".")) for column in range(self.width))
        return {column: row * stride + column for column, row in lowest if row >= 0}

    def marked(self, at: int) -> str:
        return self.text[:at] + self.player + self.text[at + 1 :]

    def after(self, moves: Any) -> "Board":
        board = self
        for move in moves:
            board = Board(board.marked(board.cells()[move]))
        return board

    def status(self) -> tuple[bool, int]:
        """Whether the game is over, and the evaluation."""
        score = 0
        for at, mark in enumerate(self.text):
            if mark in "XO":
                sign = 1 if mark == "X" else -1
                if self._completes(self.text, at):
                    return True, sign * WIN
                score += sign * len(self._runs[at])
        return (False, score) if "." in self.text else (True, 0)

    def successors(self, score: int) -> list[Successor]:
        """`score` is the evaluation now. The game must not be over."""
        sign, fills = 1 if self.player == "X" else -1, self.text.count(".") == 1
        found = []
        for move, at in self.cells().items():
            if self._completes(self.marked(at), at):
                found.append((move, True, sign * WIN))
            else:
                found.append((move, fills, 0 if fills else score + sign * len(self._runs[at])))
        return found

    def _completes(self, text: str, at: int) -> bool:
        wanted = text[at] * (3 if self.width == 3 else 4)
        return wanted in map(text.__getitem__, self._runs[at])


class GameState:
    __slots__ = ("__weakref__", "_expand", "_over", "_path", "_player", "_score", "_successors")

    def __init__(
        self, expand: Callable[..., Any], path: tuple[int, ...], player: str, over: bool, score: int
    ) -> None:
        self._expand, self._path, self._player = expand, path, player
        self._over, self._score = over, score
        self._successors: list[tuple[int, GameState]] = []

    @property
    def player(self) -> str:
        return self._player

    @property
    def is_over(self) -> bool:
        return self._over

    def evaluate(self) -> int:
        return self._score

    def successors(self) -> list[tuple[int, "GameState"]]:
        if not (self._over or self._successors):
            player = "O" if self._player == "X" else "X"
            self._successors = [
                (move, GameState(self._expand, (*self._path, move), player, over, score))
                for move, over, score in self._expand(self._path, self._score)
            ]
        return list(self._successors)


def game(text: str, observe: Callable[[Any], Any] = id) -> GameState:
    """game("X../.O./...") is a state of tic-tac-toe. Each state expanded is observed, as the moves
    that lead to it. Where the observer answers with the successors, those are used."""
    boards: dict[tuple[int, ...], Board] = {(): Board(text)}

    def expand(path: tuple[int, ...], score: int) -> list[Successor]:
        if isinstance(answer := observe(path), list):
            return answer
        if path:
            boards[path] = boards[path[:-1]].after(path[-1:])
        return boards[path].successors(score)

    return GameState(expand, (), boards[()].player, *boards[()].status())
