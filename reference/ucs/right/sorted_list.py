import bisect
from collections import deque


def ucs(problem):
    # goals go last among equals
    frontier = [(0, False, problem.initial_state(), [])]
    came_from = {}
    while frontier:
        cost, goal, state, before = frontier.pop(0)
        if state in came_from:
            continue
        came_from[state] = before
        if problem.is_goal(state):
            path = deque([state])
            while came_from[path[0]]:
                path.appendleft(came_from[path[0]][0])
            return path, cost
        for action in problem.actions(state):
            child = problem.result(state, action)
            if child not in came_from:
                step = problem.cost(state, action)
                bisect.insort(frontier, (cost + step, problem.is_goal(child), child, [state]))
