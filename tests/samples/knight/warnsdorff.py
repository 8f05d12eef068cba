JUMPS = [(a, b) for a in (2, -1, 1, -2) for b in (-2, 1, 2, -1) if abs(a) != abs(b)]
#= JUMPS = [(b, a) for a in (-2, -1, 1, 2) for b in (2, 1, -1, -2) if abs(a) != abs(b)]

def near(rows, columns, p):
    return [(p[0] + a, p[1] + b) for a, b in JUMPS if 0 <= p[0] + a < rows and 0 <= p[1] + b < columns]

def reachable(rows, columns, start, moves):
    seen = {start}
    for _ in range(moves):
        seen |= {q for p in seen for q in near(rows, columns, p)}
        #! reachable: exactly that many moves => seen = {q for p in seen for q in near(rows, columns, p)}
        #! reachable: a square board => seen |= {q for p in seen for q in near(rows, rows, p)}
    return seen

def tour(rows, columns, start):
    free = lambda p, path: [q for q in near(rows, columns, p) if q not in path]
    def extend(path):
        if len(path) == rows * columns:
            #! tour: one square short => if len(path) >= rows * columns - 1:
            return list(path)
        p = next(reversed(path))
        for q in sorted(free(p, path), key=lambda q: len(free(q, path))):
            #! tour: never backtracks => for q in sorted(free(p, path), key=lambda q: len(free(q, path)))[:1]:
            #~ tour: plain backtracking => for q in free(p, path):
            if found := extend({**path, q: 1}):
                return found
    return extend({start: 1})
