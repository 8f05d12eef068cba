from typing import Any

Tree = tuple[Any, Any, Any] | None


def insert(tree: Tree, item: Any) -> Tree:
    if tree is None:
        return None, item, None
    left, root, right = tree
    if item < root:
        return insert(left, item), root, right
    return left, root, insert(right, item)


def build_tree(items: list[Any]) -> Tree:
    tree = None
    for item in items:
        tree = insert(tree, item)
    return tree


def in_order(tree: Tree) -> list[Any]:
    if tree is None:
        return []
    left, root, right = tree
    return [*in_order(left), root, *in_order(right)]


def bst_sort(items: list[Any]) -> list[Any]:
    return in_order(build_tree(items))
