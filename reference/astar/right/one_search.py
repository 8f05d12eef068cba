import heapq
import itertools
import math


def manhattan(a, b):
    return sum(abs(x - y) for x, y in zip(a, b))


euclidean = math.dist


def best_first(problem, f, reopen):
    order = itertools.count()
    root = (problem.initial_state(), 0, None)
    reached, closed = {root[0]: root}, set()
    heap = [(f(root), -next(order), root)]
    while heap:
        node = heapq.heappop(heap)[2]
        state, g, _ = node
        if reached[state] is not node:
            continue
        if problem.is_goal(state):
            path = []
            while node:
                path.insert(0, node[0])
                node = node[2]
            return path, g
        closed.add(state)
        for action in problem.actions(state):
            s = problem.result(state, action)
            child = (s, g + problem.cost(state, action), node)
            if s not in reached or (child[1] < reached[s][1] and (reopen or s not in closed)):
                reached[s] = child
                heapq.heappush(heap, (f(child), -next(order), child))


def greedy(problem, h):
    return best_first(problem, lambda node: h(node[0]), False)


def astar(problem, h):
    return best_first(problem, lambda node: node[1] + h(node[0]), True)
