def fib_memo(n: int, memo: dict[int, int]) -> int:
    """Return F(n), top-down, storing in `memo` each value that is needed and not yet known."""
    raise NotImplementedError


def fib_table(n: int) -> list[int]:
    """Return [F(0), ..., F(n)]."""
    raise NotImplementedError
