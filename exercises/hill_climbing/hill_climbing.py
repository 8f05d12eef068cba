from typing import Any

Board = tuple[int, ...]


def attacks(board: Board) -> int:
    """Return the number of pairs of queens that share a row or a diagonal."""
    raise NotImplementedError


def climb(board: Board) -> list[Board]:
    """Return the boards that steepest ascent visits, beginning with this one."""
    raise NotImplementedError


def restarts(n: int, tries: int, random: Any) -> list[list[Board]]:
    """Return the climbs from random boards, up to the first that ends with no attacks."""
    raise NotImplementedError
