def knapsack(items: list[tuple[int, int]], capacity: int) -> tuple[int, set[int]]:
    """Return (value, chosen): the best total value, and the indices of items that reach it."""
    raise NotImplementedError
