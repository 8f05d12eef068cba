class Node:
    def __init__(self, item):
        self.item, self.left, self.right = item, None, None

    def add(self, item):
        side = "right" if item >= self.item else "left"
        if getattr(self, side) is None:
            setattr(self, side, Node(item))
        else:
            getattr(self, side).add(item)


def plain(node):
    return node and (plain(node.left), node.item, plain(node.right))


def build_tree(items):
    if not items:
        return None
    root = Node(items[0])
    for item in items[1:]:
        root.add(item)
    return plain(root)


def in_order(tree, out=None):
    out = [] if out is None else out
    if tree:
        in_order(tree[0], out)
        out.append(tree[1])
        in_order(tree[2], out)
    return out


def bst_sort(items):
    return in_order(build_tree(items))
