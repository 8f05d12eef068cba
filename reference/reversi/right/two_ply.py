# Max and min written apart, with a fixed depth and only corners and discs in the evaluation.
CORNERS = {(0, 0): (1, 1), (0, 7): (1, 6), (7, 0): (6, 1), (7, 7): (6, 6)}


def score(pos, me, you):
    total = len(pos.moves_of(me)) - len(pos.moves_of(you))
    board = pos.board
    for (r, c), (nr, nc) in CORNERS.items():
        if board[r][c] != ".":
            total += 30 if board[r][c] == me else -30
        elif board[nr][nc] != ".":
            total -= 10 if board[nr][nc] == me else -10
    return total


def choose_move(position, budget):
    me, you = position.player, position.opponent

    def value(pos, depth, alpha, beta):
        if pos.is_over:
            return (pos.count(me) - pos.count(you)) * 1000
        if depth == 0 or pos.plays_left == 0:
            return score(pos, me, you)
        for move in pos.moves or [None]:
            if pos.plays_left == 0:
                return score(pos, me, you)
            v = value(pos.play(move), depth - 1, alpha, beta)
            if pos.player == me:
                alpha = max(alpha, v)
            else:
                beta = min(beta, v)
            if alpha >= beta:
                break
        return alpha if pos.player == me else beta

    depth = 20 if position.count(me) + position.count(you) >= 59 else 2
    best, best_value = None, float("-inf")
    for move in position.moves:
        if position.plays_left == 0:
            return best or move
        v = value(position.play(move), depth - 1, best_value, float("inf"))
        if v > best_value:
            best, best_value = move, v
    return best
