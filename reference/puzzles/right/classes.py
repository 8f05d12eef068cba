import heapq
import itertools
from typing import NamedTuple


class State(NamedTuple):
    m: int
    c: int
    side: str


class Puzzle:
    def __init__(self, missionaries, cannibals, boat):
        self.start = State(missionaries, cannibals, "L")
        self.loads = [(a, n - a) for n in range(1, boat + 1) for a in range(n + 1)]

    def valid(self, s):
        banks = [(s.m, s.c), (self.start.m - s.m, self.start.c - s.c)]
        return all(m >= 0 and c >= 0 and (m >= c or not m) for m, c in banks)

    def successors(self, s):
        for a, b in self.loads:
            t = State(s.m - a, s.c - b, "R") if s.side == "L" else State(s.m + a, s.c + b, "L")
            if self.valid(t):
                yield t

    def parents(self):
        parent, heap = {}, [(0, self.start, ())]
        while heap:
            cost, s, via = heapq.heappop(heap)
            if s not in parent:
                parent[s] = via
                for t in self.successors(s):
                    heapq.heappush(heap, (cost + 1, t, s))
        return parent


def crossings(state, missionaries, cannibals, boat):
    return set(Puzzle(missionaries, cannibals, boat).successors(State(*state)))


def river_space(missionaries, cannibals, boat):
    return set(Puzzle(missionaries, cannibals, boat).parents())


def river_plan(missionaries, cannibals, boat):
    parent, plan, s = Puzzle(missionaries, cannibals, boat).parents(), [], State(0, 0, "R")
    while s in parent:
        plan.insert(0, s)
        s = parent[s]
    return plan if plan else None


def coin_space(coins):
    states = ["".join(faces) for faces in itertools.product("TH", repeat=coins)]
    return {s: {t for t in states if sum(map(str.__ne__, s, t)) == 1} for s in states}


def coin_plan(start, flips):
    space, paths = coin_space(len(start)), [[start]]
    for _ in range(flips):
        paths = [path + [t] for path in paths for t in sorted(space[path[-1]])]
    return next((path for path in paths if len(set(path[-1])) == 1), None)
