def grow(items):
    top = [None]
    for x in items:
        holder, side = top, 0
        while holder[side] is not None:
            holder = holder[side]
            side = 2 if x >= holder[1] else 0
            #! build_tree bst_sort: equal items go left => side = 2 if x > holder[1] else 0
        holder[side] = [None, x, None]
    return top[0]
def walk(tree):
    return [*walk(tree[0]), tree[1], *walk(tree[2])] if tree else []
def build_tree(items):
    return grow(items)
    #! build_tree: inserts from the back => return grow(items[::-1])
def in_order(tree):
    return walk(tree)
    #! in_order: drops zeros => return [x for x in walk(tree) if x]
    #! in_order: pre-order => return [tree[1]] + in_order(tree[0]) + in_order(tree[2]) if tree else []
def bst_sort(items):
    return walk(grow(items))
    #! bst_sort: builds the tree twice => return walk(grow(items)) if grow(items) else []
