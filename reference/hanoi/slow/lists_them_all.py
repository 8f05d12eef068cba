def hanoi(n, source, target):
    if n == 0:
        return []
    spare = 6 - source - target
    return hanoi(n - 1, source, spare) + [(source, target)] + hanoi(n - 1, spare, target)


def hanoi_iterative(n, source, target, limit):
    return hanoi(n, source, target)[:limit]
