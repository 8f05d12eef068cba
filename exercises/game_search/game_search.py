def open_lines(rows: list[str], length: int) -> int:
    """Return the lines of `length` cells still open to X, minus those still open to O."""
    raise NotImplementedError


def minimax(state, depth: int) -> tuple[int, int | None]:
    """Return (value, move), looking `depth` moves ahead."""
    raise NotImplementedError


def alphabeta(state, depth: int) -> tuple[int, int | None]:
    """Return (value, move) as minimax does, pruning from left to right."""
    raise NotImplementedError


def ordered(state, depth: int) -> tuple[int, int]:
    """Return (value, move) as minimax does, trying moves in an order that prunes more."""
    raise NotImplementedError
