import itertools

def flips_of(s):
    return [s[:i] + "HT"[s[i] == "H"] + s[i + 1 :] for i in range(len(s))]
def coin_space(coins):
    return {s: flips_of(s) for s in map("".join, itertools.product("TH", repeat=coins))}
def coin_plan(start, flips):
    if not flips:
        #! coin_plan: stops at an early goal => if not flips or len(set(start)) == 1:
        return [start] if len(set(start)) == 1 else None
        #! coin_plan: heads only => return [start] if "T" not in start else None
    for s in flips_of(start)[::-1]:
        if rest := coin_plan(s, flips - 1):
            return [start] + rest

def step(state, M, C, boat):
    m, c, side = state
    d = -1 if side == "L" else 1
    for a in range(boat + 1):
        for b in range(boat + 1 - a):
            x, y = m + d * a, c + d * b
            if a + b and 0 <= x <= M and 0 <= y <= C:
                #! crossings river_space river_plan: an empty boat => if 0 <= x <= M and 0 <= y <= C:
                if (x == 0 or x >= y) and (x == M or M - x >= C - y):
                    #! crossings river_space river_plan: checks one bank => if x == 0 or x >= y:
                    yield x, y, "R" if side == "L" else "L"
def explore(M, C, boat):
    plans = {(M, C, "L"): [(M, C, "L")]}
    queue = list(plans)
    for s in queue:
        for t in step(s, M, C, boat):
            #! river_space: stops at the goal => for t in step(s, M, C, boat) if s != (0, 0, "R") else ():
            if t not in plans:
                plans[t] = plans[s] + [t]
                queue.append(t)
    return plans
def crossings(state, missionaries, cannibals, boat):
    return list(step(state, missionaries, cannibals, boat))
def river_space(missionaries, cannibals, boat):
    return set(explore(missionaries, cannibals, boat))
def river_plan(missionaries, cannibals, boat):
    return explore(missionaries, cannibals, boat).get((0, 0, "R"))
    #! river_plan: a boat for two => return explore(missionaries, cannibals, 2).get((0, 0, "R"))
