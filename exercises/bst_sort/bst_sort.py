def build_tree(items: list) -> tuple | None:
    """Insert the items in order, and return the tree: None, or (left, item, right)."""
    raise NotImplementedError


def in_order(tree: tuple | None) -> list:
    """Return the tree's items: the left subtree's, then the root's, then the right subtree's."""
    raise NotImplementedError


def bst_sort(items: list) -> list:
    """Return the items sorted, smallest first, with equal items in their original order."""
    raise NotImplementedError
