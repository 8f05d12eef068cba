from heapq import heappop, heappush
from itertools import count


def ucs(problem):
    tick = count(0, -1)  # the newest of equals goes first
    heap = [(0, next(tick), (problem.initial_state(),))]
    closed = set()
    while heap:
        cost, _, path = heappop(heap)
        here = path[-1]
        if here in closed:
            continue
        closed.add(here)
        if problem.is_goal(here):
            return [path, float(cost)]
        for a in problem.actions(here):
            heappush(heap, (cost + problem.cost(here, a), next(tick), path + (problem.result(here, a),)))
