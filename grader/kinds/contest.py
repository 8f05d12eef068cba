"""What a tournament needs to know about a game. An exercise offers one through a `PlayerKind`."""

from dataclasses import dataclass
from typing import Any, Protocol

from .kind import Args, Kind


class IllegalMoveError(Exception):
    """The message is a sentence about the player: "It passed, though it had a move."."""


class Game(Protocol):
    """Two sides take turns on a board of up to 64 squares. A turn gives squares to the side that
    takes it, or none for a pass. A state is any value that these methods understand."""

    sides: tuple[str, str]
    """Their names. The first moves first."""
    unit: str
    """What `score` counts, in the plural."""
    steps: int
    """The most that a player's own code may take for one move."""
    rules: str
    """The budget, in a sentence for the standings page."""

    def start(self) -> Any: ...

    def is_over(self, state: Any) -> bool: ...

    def arguments(self, state: Any) -> Args:
        """Of the call that asks the player for its move, as plain data."""

    def after(self, state: Any, answer: Any) -> Any:
        """Raises IllegalMoveError. The answer comes from student code, so it may be any value."""

    def rows(self, state: Any) -> list[str]:
        """X for the first side's squares, O for the second's and "." for the rest."""

    def score(self, state: Any) -> tuple[int, int]:
        """The higher wins."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PlayerKind(Kind):
    """The kind of a function that chooses a move, and so can play in a tournament."""

    game: Game
