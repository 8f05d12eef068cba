import math

CUT_ON_EQUALITY = True
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def lines(rows, length):
    height, width = len(rows), len(rows[0])
    for row in range(height):
        for column in range(width):
            for down, right in DIRECTIONS:
                last_row, last_column = row + (length - 1) * down, column + (length - 1) * right
                if last_row < height and 0 <= last_column < width:
                    yield [rows[row + i * down][column + i * right] for i in range(length)]


def open_lines(rows, length):
    return sum(("O" not in line) - ("X" not in line) for line in lines(rows, length))


def minimax(state, depth):
    if depth == 0 or state.is_over:
        return state.evaluate(), None
    results = [(minimax(child, depth - 1)[0], move) for move, child in state.successors()]
    return max(results) if state.player == "X" else min(results)


def search(node, plies, alpha, beta, order):
    if plies == 0 or node.is_over:
        return node.evaluate(), None
    maximising = node.player == "X"
    best, choice = -math.inf if maximising else math.inf, None
    for move, child in order(node):
        value = search(child, plies - 1, alpha, beta, order)[0]
        if value > best if maximising else value < best:
            best, choice = value, move
        if maximising:
            alpha = max(alpha, best)
        else:
            beta = min(beta, best)
        if alpha >= beta if CUT_ON_EQUALITY else alpha > beta:
            break
    return best, choice


def as_listed(node):
    return node.successors()


def best_first(node):
    sign = -1 if node.player == "X" else 1
    return sorted(node.successors(), key=lambda pair: sign * pair[1].evaluate())


def alphabeta(state, depth):
    return search(state, depth, -math.inf, math.inf, as_listed)


def ordered(state, depth):
    return search(state, depth, -math.inf, math.inf, best_first)
