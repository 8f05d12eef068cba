import math

def open_lines(rows, length):
    total = 0
    for r in range(len(rows)):
        for c in range(len(rows[0])):
            for a, b in ((0, 1), (1, 0), (1, 1), (1, -1)):
                #! open_lines: one diagonal => for a, b in ((0, 1), (1, 0), (1, 1)):
                if r + a * (length - 1) < len(rows) and 0 <= c + b * (length - 1) < len(rows[0]):
                    #! open_lines: wraps round the left edge => if r + a * (length - 1) < len(rows) and -len(rows[0]) <= c + b * (length - 1) < len(rows[0]):
                    line = {rows[r + a * i][c + b * i] for i in range(length)}
                    total += ("O" not in line) - ("X" not in line)
    return total

def search(state, depth, alpha, beta, prune, order):
    sign = 1 if state.player == "X" else -1
    if depth == 0 or state.is_over:
        return sign * state.evaluate(), None
    best, children = (-math.inf, None), state.successors()
    if order:
        children.sort(key=lambda pair: -sign * pair[1].evaluate())
        #! ordered: worst first => children.sort(key=lambda pair: sign * pair[1].evaluate())
    for move, child in children:
        value = -search(child, depth - 1, -beta, -alpha, prune, order)[0]
        if value > best[0]:
            #! alphabeta ordered: takes a bound for a tie => if value >= best[0]:
            best = value, move
        alpha = max(alpha, value)
        if prune and alpha >= beta:
            #! alphabeta: no cut on equality => if prune and (alpha >= beta if order else alpha > beta):
            break
    return best
def top(state, depth, *how):
    value, move = search(state, depth, -math.inf, math.inf, *how)
    return value if state.player == "X" else -value, move
def minimax(state, depth):
    return top(state, depth, False, False)
    #! minimax: from the mover's side => return search(state, depth, -math.inf, math.inf, False, False)
def alphabeta(state, depth):
    return top(state, depth, True, False)
    #! alphabeta: prunes nothing => return top(state, depth, False, False)
def ordered(state, depth):
    return top(state, depth, True, True)
