from dataclasses import dataclass

CUT_ON_EQUALITY = True
# Values are ints, so "beyond the bound" is "at the bound plus one".
SLACK = 0 if CUT_ON_EQUALITY else 1


@dataclass
class Search:
    evaluated: int = 0
    pruned: int = 0

    def leaf(self, node):
        self.evaluated += 1
        return float(node.evaluate())

    def max_value(self, node, alpha, beta):
        if node.is_leaf:
            return self.leaf(node)
        best = alpha - SLACK
        for i in range(len(node.children)):
            best = max(best, self.min_value(node.children[i], max(alpha, best), beta))
            if best >= beta + SLACK:
                self.pruned += len(node.children[i + 1:])
                return beta + SLACK
        return best

    def min_value(self, node, alpha, beta):
        if node.is_leaf:
            return self.leaf(node)
        best = beta + SLACK
        for i in range(len(node.children)):
            best = min(best, self.max_value(node.children[i], alpha, min(beta, best)))
            if best <= alpha - SLACK:
                self.pruned += len(node.children[i + 1:])
                return alpha - SLACK
        return best


def alphabeta(root):
    search = Search()
    value = search.max_value(root, float("-inf"), float("inf"))
    return [value, search.evaluated, search.pruned]


def minimax(root):
    return alphabeta(root)[0]
