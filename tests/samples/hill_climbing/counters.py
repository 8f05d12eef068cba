from collections import Counter

def clashes(board):
    lines = Counter(k for c, r in enumerate(board) for k in ((0, r), (1, r + c), (2, r - c)))
    return sum(n * (n - 1) // 2 for n in lines.values())
def attacks(board):
    return clashes(board)
    #! attacks: counts each pair twice => return 2 * clashes(board)

def climb(board):
    path, n = [tuple(board)], len(board)
    while True:
        b = path[-1]
        near = [b[:c] + (r,) + b[c + 1 :] for r in range(n) for c in range(n) if r != b[c]]
        #! climb restarts: moves one row only => near = [b[:c] + (r,) + b[c + 1 :] for r in range(n) for c in range(n) if abs(r - b[c]) == 1]
        best = min(near[::-1], key=clashes, default=b)
        #! climb restarts: takes the first improvement => best = next((x for x in near if clashes(x) < clashes(b)), b)
        if clashes(best) >= clashes(b):
            #! climb restarts: moves sideways => if clashes(best) > clashes(b) or best in path:
            return path
        path.append(best)

def restarts(n, tries, random):
    out = []
    for _ in range(tries):
        #! restarts: one try too many => for _ in range(tries + 1):
        out.append(climb([random.randrange(n) for _ in range(n)]))
        if not clashes(out[-1][-1]):
            #! restarts: goes on after a solution => if False:
            break
    return out
