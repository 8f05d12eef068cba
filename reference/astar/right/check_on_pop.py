from heapq import heappop, heappush
from math import hypot, inf

manhattan = lambda a, b: abs(b[0] - a[0]) + abs(b[1] - a[1])
euclidean = lambda a, b: hypot(a[0] - b[0], a[1] - b[1])


def successors(problem, state):
    for action in problem.actions(state):
        yield problem.result(state, action), problem.cost(state, action)


def greedy(problem, h):
    heap, seen = [(0, [problem.initial_state()], 0)], set()
    while heap:
        _, path, g = heappop(heap)
        if problem.is_goal(path[-1]):
            return path, g
        if path[-1] not in seen:
            seen.add(path[-1])
            for child, step in successors(problem, path[-1]):
                heappush(heap, (h(child), path + [child], g + step))
    return None


def astar(problem, h):
    heap, expanded_at = [(0, 0, [problem.initial_state()])], {}
    while heap:
        _, minus_g, path = heappop(heap)
        g, state = -minus_g, path[-1]
        if problem.is_goal(state):
            return path, g
        if g < expanded_at.get(state, inf):
            expanded_at[state] = g
            for child, step in successors(problem, state):
                heappush(heap, (g + step + h(child), -g - step, path + [child]))
    return None
