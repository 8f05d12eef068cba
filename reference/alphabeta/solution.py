import math

CUT_ON_EQUALITY = True


def minimax(root) -> int:
    def value(state, max_to_move):
        if state.is_leaf:
            return state.evaluate()
        values = [value(successor, not max_to_move) for successor in state.children]
        return max(values) if max_to_move else min(values)

    return value(root, True)


def closed(alpha, beta) -> bool:
    return alpha >= beta if CUT_ON_EQUALITY else alpha > beta


def alphabeta(root) -> tuple[int, int, int]:
    evaluated = pruned = 0

    def search(node, alpha, beta, maximising):
        nonlocal evaluated, pruned
        if node.is_leaf:
            evaluated += 1
            return node.evaluate()
        best = -math.inf if maximising else math.inf
        for seen, child in enumerate(node.children, 1):
            score = search(child, alpha, beta, not maximising)
            if maximising:
                best = max(best, score)
                alpha = max(alpha, best)
            else:
                best = min(best, score)
                beta = min(beta, best)
            if closed(alpha, beta):
                pruned += len(node.children) - seen
                break
        return best

    value = search(root, -math.inf, math.inf, True)
    return value, evaluated, pruned
