def solve(n, a, b, c):
    if n:
        yield from solve(n - 1, a, c, b)
        yield a, b
        yield from solve(n - 1, c, b, a)


def hanoi(n, source, target):
    return tuple(solve(n, source, target, 6 - source - target))


def hanoi_iterative(n, source, target, limit):
    where = [source] * n
    turn = (target - source) * (1 if n % 2 else -1)
    moves = []
    while len(moves) < limit and any(peg != target for peg in where):
        if len(moves) % 2 == 0:
            disc, to = 0, (where[0] - 1 + turn) % 3 + 1
        else:
            disc = min(d for d in range(n) if where[d] != where[0])
            to = 6 - where[0] - where[disc]
        moves.append((where[disc], to))
        where[disc] = to
    return moves
