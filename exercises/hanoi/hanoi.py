def hanoi(n: int, source: int, target: int) -> list[tuple[int, int]]:
    """Return the fewest (from_peg, to_peg) moves that take n discs from source to target."""
    raise NotImplementedError


def hanoi_iterative(n: int, source: int, target: int, limit: int) -> list[tuple[int, int]]:
    """Return the first `limit` moves of that solution, without working out the rest."""
    raise NotImplementedError
