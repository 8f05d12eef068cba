def flips_of(s):
    return [s[:i] + ("T" if s[i] == "H" else "H") + s[i + 1:] for i in range(len(s))]


def coin_space(coins):
    space = {}

    def visit(s):
        if s not in space:
            space[s] = flips_of(s)
            for t in space[s]:
                visit(t)

    visit("T" * coins)
    return space


def coin_plan(start, flips):
    if flips == 0:
        return [start] if "H" not in start or "T" not in start else None
    for s in flips_of(start):
        rest = coin_plan(s, flips - 1)
        if rest:
            return [start] + rest


def crossings(state, missionaries, cannibals, boat):
    m, c, side = state
    here_m, here_c = (m, c) if side == "L" else (missionaries - m, cannibals - c)
    out = []
    for a in range(here_m + 1):
        for b in range(min(here_c, boat - a) + 1):
            x, y = (m - a, c - b) if side == "L" else (m + a, c + b)
            if a + b and not 0 < x < y and not 0 < missionaries - x < cannibals - y:
                out.append((x, y, "R" if side == "L" else "L"))
    return out


def river_space(missionaries, cannibals, boat):
    seen = []

    def visit(s):
        seen.append(s)
        for t in crossings(s, missionaries, cannibals, boat):
            if t not in seen:
                visit(t)

    visit((missionaries, cannibals, "L"))
    return seen


def river_plan(missionaries, cannibals, boat):
    queue, done = [[(missionaries, cannibals, "L")]], set()
    while queue:
        path = queue.pop(0)
        if path[-1] == (0, 0, "R"):
            return path
        if path[-1] not in done:
            done.add(path[-1])
            queue.extend(path + [t] for t in crossings(path[-1], missionaries, cannibals, boat))
