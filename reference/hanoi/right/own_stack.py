def hanoi_iterative(n, source, target, limit):
    moves, jobs = [], [(n, source, target)]
    while jobs and len(moves) < limit:
        k, a, b = jobs.pop()
        if k == 1:
            moves.append((a, b))
        elif k > 1:
            c = 6 - a - b
            jobs += [(k - 1, c, b), (1, a, b), (k - 1, a, c)]
    return moves


def hanoi(n, source, target):
    return hanoi_iterative(n, source, target, 2**n)
