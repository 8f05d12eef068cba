# No recursion: each node's search is a generator, and a stack drives them.
from math import inf


def worth(position):
    me, them = position.player, position.opponent
    if position.is_over:
        return 500 * (position.count(me) - position.count(them))
    cells = "".join(position.board)
    corners = cells[0] + cells[7] + cells[56] + cells[63]
    risky = "".join(cells[x] for x, c in ((9, 0), (14, 7), (49, 56), (54, 63)) if cells[c] == ".")
    return (
        25 * (corners.count(me) - corners.count(them))
        - 12 * (risky.count(me) - risky.count(them))
        + len(position.moves)
    )


def node(position, depth, alpha, beta):
    if depth == 0 or position.is_over:
        return worth(position), None
    choice = None
    for move in reversed(position.moves or [None]):
        value, _ = yield position.play(move), depth - 1, -beta, -alpha
        if -value > alpha:
            alpha, choice = -value, move
        if alpha >= beta:
            break
    return alpha, choice


def run(position, depth):
    stack, result = [node(position, depth, -inf, inf)], None
    while stack:
        try:
            stack.append(node(*stack[-1].send(result)))
            result = None
        except StopIteration as done:
            stack.pop()
            result = done.value
    return result[1]


def choose_move(position, budget):
    try:
        return run(position, -1 if position.count("X") + position.count("O") > 58 else 2)
    except TimeoutError:
        return position.moves[0] if position.moves else None


if __name__ == "__main__":
    print(choose_move(input(), 200))
