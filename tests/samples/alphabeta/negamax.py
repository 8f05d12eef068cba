import math

def minimax(root, maximising=True):
    if root.is_leaf:
        return root.evaluate()
    values = [minimax(child, not maximising) for child in root.children]
    #! minimax: never changes player => values = [minimax(child, maximising) for child in root.children]
    #! minimax: two children only => values = [minimax(child, not maximising) for child in root.children[:2]]
    return max(values) if maximising else min(values)
    #! minimax: MIN moves first => return min(values) if maximising else max(values)
    #! minimax: starts from 0 => return max(0, *values) if maximising else min(values)

def alphabeta(root):
    stats = [0, 0]
    def go(node, alpha, beta, sign):
        if not node.children:
            stats[0] += 1
            return sign * node.evaluate()
            #! alphabeta: evaluates twice => print(node.evaluate()); return sign * node.evaluate()
            #! alphabeta: forgets the sign => return node.evaluate()
        best = -math.inf
        #= best = alpha
        for i, child in enumerate(node.children):
            #! alphabeta: right to left => for i, child in enumerate(node.children[::-1]):
            best = max(best, -go(child, -beta, -alpha, -sign))
            #! alphabeta: passes one bound only => best = max(best, -go(child, -math.inf, -best, -sign))
            alpha = max(alpha, best)
            #! alphabeta: never narrows => pass
            if alpha >= beta:
                #! alphabeta: no cut on equality => if alpha > beta:
                stats[1] += len(node.children) - i - 1
                #! alphabeta: counts cuts => stats[1] += 1
                #! alphabeta: counts the child just searched => stats[1] += len(node.children) - i
                #! alphabeta: one for each real cut => stats[1] += i + 1 < len(node.children)
                break
                #! alphabeta: counts but goes on => pass
        return best
    return go(root, -math.inf, math.inf, 1), *stats
    #! alphabeta: a window of a million => return go(root, -10**6, 10**6, 1), *stats
    #! alphabeta: a window as wide as the values => return go(root, -10**12, 10**12, 1), *stats
    #! alphabeta: swaps the counts => return go(root, -math.inf, math.inf, 1), *stats[::-1]
