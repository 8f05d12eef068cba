from collections.abc import Callable
from typing import Any


class _Blank:
    __slots__ = ("children", "evaluate", "is_leaf")
    children: tuple["_Blank", ...]
    evaluate: Callable[[], int]
    is_leaf: bool


class Node(_Blank):
    __slots__ = ()

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("nodes are read-only")

    def __repr__(self) -> str:
        return "<leaf>" if self.is_leaf else f"<node with {len(self.children)} children>"


def _not_a_leaf() -> int:
    raise TypeError("evaluate() was called on a node that is not a leaf")


def tree(nested: Any, observe: Callable[[int], Any] = id) -> Any:
    """tree([[3, 5], 2]) is a root with two children. Leaves are numbered from 0, left to right."""
    leaves = 0

    def build(item: Any) -> _Blank:
        nonlocal leaves
        node = _Blank()
        if type(item) is list:
            node.is_leaf, node.evaluate = False, _not_a_leaf
            node.children = tuple(map(build, item))
        else:
            number = leaves
            leaves += 1

            def evaluate() -> Any:
                observe(number)
                return item

            node.is_leaf, node.evaluate, node.children = True, evaluate, ()
        node.__class__ = Node
        return node

    return build(nested)
