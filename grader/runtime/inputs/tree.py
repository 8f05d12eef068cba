from collections.abc import Callable
from operator import attrgetter
from typing import Any


class Leaf:
    __slots__ = ("__weakref__", "_leaf")
    _leaf: tuple[Callable[[int], Any], int, int]
    is_leaf, children = True, ()

    def evaluate(self) -> int:
        observe, number, value = self._leaf
        observe(number)
        return value


class Node:
    __slots__ = ("__weakref__", "_children")
    _children: tuple[Any, ...]
    is_leaf, children = False, property(attrgetter("_children"))

    def evaluate(self) -> int:
        raise TypeError("evaluate() was called on a node that is not a leaf")


def tree(nested: Any, observe: Callable[[int], Any] = id) -> Any:
    """tree([[3, 5], 2]) is a root with two children. Leaves are numbered from 0, left to right."""
    return _build([nested], observe, 0)[0][0]


def _build(items: list[Any], observe: Callable[[int], Any], number: int) -> tuple[Any, int]:
    nodes: list[Any] = []
    for item in items:
        if type(item) is list:
            node = Node()
            node._children, number = _build(item, observe, number)
            nodes.append(node)
        else:
            leaf = Leaf()
            leaf._leaf = observe, number, item
            number += 1
            nodes.append(leaf)
    return tuple(nodes), number
