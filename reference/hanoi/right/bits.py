def hanoi(n, source, target, moves=None):
    if moves is None:
        moves = []
    if n > 0:
        (spare,) = {1, 2, 3} - {source, target}
        hanoi(n - 1, source, spare, moves)
        moves.append([source, target])
        hanoi(n - 1, spare, target, moves)
    return moves


def hanoi_iterative(n, source, target, limit):
    spare = 6 - source - target
    name = (source, spare, target) if n & 1 else (source, target, spare)
    last = min(limit, (1 << n) - 1)
    return [(name[(m & m - 1) % 3], name[((m | m - 1) + 1) % 3]) for m in range(1, last + 1)]
