Moves = list[tuple[int, int]]


def hanoi(n: int, source: int, target: int) -> Moves:
    if n == 0:
        return []
    spare = 6 - source - target
    return [*hanoi(n - 1, source, spare), (source, target), *hanoi(n - 1, spare, target)]


def hanoi_iterative(n: int, source: int, target: int, limit: int) -> Moves:
    other = 6 - source - target
    pegs = {source: list(range(n, 0, -1)), target: [], other: []}
    unused = [other, target, source] if n % 2 == 1 else [target, other, source]
    moves = []
    for turn in range(min(limit, 2**n - 1)):
        a, b = (peg for peg in pegs if peg != unused[turn % 3])
        if not pegs[a] or (pegs[b] and pegs[b][-1] < pegs[a][-1]):
            a, b = b, a
        pegs[b].append(pegs[a].pop())
        moves.append((a, b))
    return moves
