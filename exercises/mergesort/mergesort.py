def merge(left: list, right: list) -> list:
    """Return the items of two sorted lists in one sorted list. On a tie, left goes first."""
    raise NotImplementedError


def merge_sort(items: list) -> list:
    """Return the items sorted, smallest first, with equal items in their original order."""
    raise NotImplementedError
