def build_tree(items):
    top = [None]
    for item in items:
        parent, side = top, 0
        while parent[side] is not None:
            parent = parent[side]
            side = 0 if parent[1] > item else 2
        parent[side] = [None, item, None]
    return top[0]


def in_order(tree):
    out, stack = [], []
    while tree or stack:
        while tree:
            stack.append(tree)
            tree = tree[0]
        _, item, tree = stack.pop()
        out.append(item)
    return out


def bst_sort(items):
    return in_order(build_tree(items))
