GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)

def misplaced(state, goal):
    return len([1 for a, b in zip(state, goal) if a and a != b])
    #! misplaced: counts the blank => return len([1 for a, b in zip(state, goal) if a != b])
def manhattan(state, goal):
    where = {tile: divmod(i, 3) for i, tile in enumerate(goal)}
    #! manhattan: assumes the usual goal => where = {tile: divmod(i, 3) for i, tile in enumerate(GOAL)}
    return sum(abs(i // 3 - where[t][0]) + abs(i % 3 - where[t][1]) for i, t in enumerate(state) if t)
def dominates(h1, h2, states):
    return not any(h1(s) < h2(s) for s in states)
    #! dominates: strictly => return all(h1(s) > h2(s) for s in states)
    #! dominates: by the total => return sum(map(h1, states)) >= sum(map(h2, states))

def solve(blur):
    goal = bytes(GOAL).translate(blur)
    table, queue = {goal: 0}, [goal]
    for s in queue:
        z = s.index(0)
        for t in (z - 3, z + 3, z - 1 if z % 3 else -1, z + 1 if z % 3 < 2 else -1):
            if 0 <= t < 9:
                n = bytearray(s)
                n[z], n[t] = n[t], 0
                if (n := bytes(n)) not in table:
                    table[n] = table[s] + 1
                    queue.append(n)
    return table
BLURS = [bytes(9 if t in hide else t for t in range(256)) for hide in ((6, 7, 8), (1, 2, 3))]
TABLES = [(blur, solve(blur)) for blur in BLURS]

def heuristic(state):
    return max(table[bytes(state).translate(blur)] for blur, table in TABLES)
    #! heuristic: adds tables that overlap => return sum(table[bytes(state).translate(blur)] for blur, table in TABLES)
