def masks(rows, columns):
    jumps = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
    return [
        [(r + a) * columns + c + b for a, b in jumps if 0 <= r + a < rows and 0 <= c + b < columns]
        for r in range(rows) for c in range(columns)
    ]


def reachable(rows, columns, start, moves):
    near = masks(rows, columns)
    here = {start[0] * columns + start[1]}
    for _ in range(moves):
        here = here.union(*(near[i] for i in here))
    return frozenset(divmod(i, columns) for i in here)


def tour(rows, columns, start):
    near = masks(rows, columns)
    bits = [sum(1 << j for j in each) for each in near]
    first = start[0] * columns + start[1]
    stack = [((first,), (1 << rows * columns) - 1 - (1 << first))]
    while stack:
        path, free = stack.pop()
        if not free:
            return tuple(divmod(i, columns) for i in path)
        options = [j for j in near[path[-1]] if free >> j & 1]
        options.sort(key=lambda j: -bin(bits[j] & free).count("1"))
        stack += [(path + (j,), free ^ 1 << j) for j in options]
    return None
