from itertools import permutations


def misplaced(state, goal):
    wrong = 0
    for i in range(9):
        if state[i] and state[i] != goal[i]:
            wrong += 1
    return wrong


def manhattan(state, goal):
    total = 0
    for i in range(9):
        for j in range(9):
            if state[i] == goal[j] != 0:
                total += abs(i // 3 - j // 3) + abs(i % 3 - j % 3)
    return total


def dominates(h1, h2, states):
    for s in states:
        if h1(s) < h2(s):
            return False
    return True


def price(line, home, here):
    own = [t for t in line if t and home(t) == here]
    swaps = sum(a > b for i, a in enumerate(own) for b in own[i + 1:])
    return sum(abs(home(t) - here) for t in line if t) + (0, 2, 2, 4)[swaps]


LINES = list(permutations(range(9), 3))
R0, R1, R2 = ({x: price(x, lambda t: (t - 1) // 3, k) for x in LINES} for k in range(3))
C0, C1, C2 = ({x: price(x, lambda t: (t - 1) % 3, k) for x in LINES} for k in range(3))


def heuristic(state):
    a, b, c, d, e, f, g, h, i = state
    return float(R0[a, b, c] + R1[d, e, f] + R2[g, h, i] + C0[a, d, g] + C1[b, e, h] + C2[c, f, i])
