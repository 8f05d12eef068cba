def manhattan(a, b):
    (r1, c1), (r2, c2) = a, b
    return float(abs(r1 - r2) + abs(c1 - c2))


def euclidean(a, b):
    return abs(complex(*a) - complex(*b))


def walk_back(came_from, state):
    path, total = [state], 0
    while state in came_from:
        state, step = came_from[state]
        path.append(state)
        total += step
    return tuple(reversed(path)), total


def greedy(problem, h):
    open_list, closed, came_from = [problem.initial_state()], [], {}
    while open_list:
        open_list.sort(key=lambda s: (h(s), problem.is_goal(s)))
        state = open_list.pop(0)
        if problem.is_goal(state):
            return walk_back(came_from, state)
        closed.append(state)
        for action in problem.actions(state):
            child = problem.result(state, action)
            if child not in closed:
                came_from[child] = state, problem.cost(state, action)
                if child not in open_list:
                    open_list.append(child)


def astar(problem, h):
    start = problem.initial_state()
    open_set, g, came_from = {start}, {start: 0}, {}
    while open_set:
        state = min(open_set, key=lambda s: (g[s] + h(s), h(s)))
        if problem.is_goal(state):
            return walk_back(came_from, state)
        open_set.remove(state)
        for action in problem.actions(state):
            child, step = problem.result(state, action), problem.cost(state, action)
            if child not in g or g[state] + step < g[child]:
                g[child] = g[state] + step
                came_from[child] = state, step
                open_set.add(child)
