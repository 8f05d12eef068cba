MOVES = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def reachable(rows, columns, start, moves):
    found = {start}
    for a, b in MOVES if moves else []:
        r, c = start[0] + a, start[1] + b
        if 0 <= r < rows and 0 <= c < columns:
            found |= reachable(rows, columns, (r, c), moves - 1)
    return found


def tour(rows, columns, start, before=()):
    path = [*before, start]
    if len(path) == rows * columns:
        return path
    for a, b in MOVES:
        r, c = start[0] + a, start[1] + b
        if 0 <= r < rows and 0 <= c < columns and (r, c) not in path:
            if done := tour(rows, columns, (r, c), path):
                return done
    return None
