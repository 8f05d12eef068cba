Square = tuple[int, int]


def reachable(rows: int, columns: int, start: Square, moves: int) -> set[Square]:
    """Return the squares that the knight can be on after at most this many moves."""
    raise NotImplementedError


def tour(rows: int, columns: int, start: Square) -> list[Square] | None:
    """Return the squares of a tour in order, or None if there is none."""
    raise NotImplementedError
