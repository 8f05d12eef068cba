from collections import namedtuple
from functools import reduce

Node = namedtuple("Node", "left item right")


def put(node, item):
    if node is None:
        return Node(None, item, None)
    if item < node.item:
        return node._replace(left=put(node.left, item))
    elif item > node.item or item == node.item:
        return node._replace(right=put(node.right, item))


def walk(tree):
    if tree is not None:
        yield from walk(tree[0])
        yield tree[1]
        yield from walk(tree[2])


def build_tree(items):
    return reduce(put, items, None)


def in_order(tree):
    return tuple(walk(tree))


def bst_sort(items):
    return list(walk(build_tree(items)))
