# One fail-hard negamax, which also stops once it has found a win. Lines are read off strings.
from functools import partial


def open_lines(rows, length):
    width = len(rows[0])
    text = "#".join(rows)
    total = 0
    for step in (1, width, width + 1, width + 2):
        for start in range(len(text)):
            line = text[start::step][:length]
            if len(line) == length and "#" not in line:
                total += line.count("O") == 0
                total -= line.count("X") == 0
    return total


def side(state):
    return 1 if state.player == "X" else -1


def negamax(state, depth, alpha, beta, sort):
    if state.is_over or not depth:
        return side(state) * state.evaluate(), None
    options = state.successors()
    if sort:
        options.sort(key=lambda option: side(state) * option[1].evaluate())
        options.reverse()
    chosen = None
    for move, after in options:
        score = -negamax(after, depth - 1, -beta, -alpha, sort)[0]
        if score >= beta:
            return beta, move
        if score > alpha:
            alpha, chosen = score, move
        if score == 1000 and alpha == 1000:
            break
    return alpha, chosen


def solve(state, depth, sort=False):
    score, move = negamax(state, depth, -1001, 1001, sort)
    return [side(state) * score, move]


minimax = alphabeta = solve
ordered = partial(solve, sort=True)
