import math

WIN = 10_000
ENDGAME = 5
QUARTER = [[100, -20, 10, 5], [-20, -50, -2, -2], [10, -2, -1, -1], [5, -2, -1, -1]]
WEIGHTS = [row + row[::-1] for row in QUARTER + QUARTER[::-1]]
ROW_VALUES = [{} for _ in WEIGHTS]


def row_value(index, row):
    """For X. The same rows come up again and again, so each is added up once."""
    if row not in ROW_VALUES[index]:
        signs = ({"X": 1, "O": -1, ".": 0}[disc] for disc in row)
        ROW_VALUES[index][row] = sum(s * w for s, w in zip(signs, WEIGHTS[index], strict=True))
    return ROW_VALUES[index][row]


def evaluate(position):
    """For the player to move: corners are good, and so is having many moves."""
    squares = sum(map(row_value, range(8), position.board))
    return (squares if position.player == "X" else -squares) + 5 * len(position.moves)


def utility(position):
    lead = position.count(position.player) - position.count(position.opponent)
    return WIN * lead


def negamax(position, depth, alpha, beta):
    """The value for the player to move, and a move that reaches it."""
    if position.is_over:
        return utility(position), None
    if depth == 0:
        return evaluate(position), None
    if not position.moves:
        return -negamax(position.play(None), depth, -beta, -alpha)[0], None
    best, choice = -math.inf, None
    for move in sorted(position.moves, key=lambda move: -WEIGHTS[move[0]][move[1]]):
        value = -negamax(position.play(move), depth - 1, -beta, -alpha)[0]
        if value > best:
            best, choice = value, move
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, choice


def choose_move(position, budget):
    if not position.moves:
        return None
    empty = 64 - position.count("X") - position.count("O")
    depths = range(1, empty + 1)
    choice = position.moves[0]
    try:
        for depth in depths:
            choice = negamax(position, depth, -math.inf, math.inf)[1]
            if empty > ENDGAME and position.plays_left < 0.85 * budget:
                break  # The next search would seldom fit in what is left.
    except TimeoutError:
        pass
    return choice
