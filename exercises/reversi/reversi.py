def choose_move(position, budget: int) -> tuple[int, int] | None:
    """Return (row, column), or None to pass, after at most `budget` calls of play()."""
    raise NotImplementedError
