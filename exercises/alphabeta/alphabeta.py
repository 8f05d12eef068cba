def minimax(root) -> int:
    """Return the value of the root, which is MAX's."""
    raise NotImplementedError


def alphabeta(root) -> tuple[int, int, int]:
    """Return (value, evaluated, pruned): the root's value, leaves evaluated, children skipped."""
    raise NotImplementedError
