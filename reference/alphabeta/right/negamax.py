CUT_ON_EQUALITY = True
INF = 10**12 + 1


def minimax(root, colour=1):
    if root.is_leaf:
        return root.evaluate()
    return colour * max([colour * minimax(child, -colour) for child in root.children])


def negamax(node, alpha, beta, colour):
    if node.is_leaf:
        return colour * node.evaluate(), 1, 0
    best, evaluated, pruned = -INF, 0, 0
    for child in node.children:
        score, e, p = negamax(child, -beta, -max(alpha, best), -colour)
        best, evaluated, pruned = max(best, -score), evaluated + e, pruned + p
        if best > beta or (CUT_ON_EQUALITY and best == beta):
            return best, evaluated, pruned + len(node.children) - node.children.index(child) - 1
    return best, evaluated, pruned


def alphabeta(root):
    return negamax(root, -INF, INF, 1)
