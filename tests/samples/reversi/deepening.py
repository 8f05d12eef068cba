CORNERS = {(0, 0): (1, 1), (0, 7): (1, 6), (7, 0): (6, 1), (7, 7): (6, 6)}

def worth(p):
    if p.is_over:
        return 10_000 * (p.count(p.player) - p.count(p.opponent))
    side = {p.player: 1, p.opponent: -1, ".": 0}
    score = 3 * (len(p.moves) - len(p.moves_of(p.opponent)))
    for (r, c), (a, b) in CORNERS.items():
        score += 60 * side[p.board[r][c]] or -20 * side[p.board[a][b]] - 6 * (side[p.board[r][b]] + side[p.board[a][c]])
    return score

def search(p, depth, alpha, beta):
    if depth == 0 or p.is_over:
        #! choose_move: a pass ends the search => if depth == 0 or not p.moves:
        return worth(p), None
    best = None
    for move in p.moves or [None]:
        value = -search(p.play(move), depth - 1, -beta, -alpha)[0]
        #! choose_move: forgets to negate => value = search(p.play(move), depth - 1, -beta, -alpha)[0]
        if value > alpha:
            alpha, best = value, move
        if alpha >= beta:
            break
    return alpha, best

def choose_move(position, budget):
    move = position.moves[0] if position.moves else None
    #! choose_move: no move in hand before the search => move = None
    empty = "".join(position.board).count(".")
    try:
        for depth in [12] if empty <= 5 else range(1, 9):
            move = search(position, depth, -1e9, 1e9)[1]
    except TimeoutError:
        #! choose_move: lets the budget's error out => except KeyError:
        pass
    return move
