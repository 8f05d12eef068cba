def depth_limited(problem, limit):
    stack = [([problem.initial_state()], [])]
    result = None
    while stack:
        path, plan = stack.pop()
        state = path[-1]
        if problem.is_goal(state):
            return plan
        if len(plan) >= limit:
            result = "cutoff"
            continue
        for action in problem.actions(state)[::-1]:
            child = problem.result(state, action)
            if child not in path:
                stack.append((path + [child], plan + [action]))
    return result


def iterative_deepening(problem):
    limit = 1
    while (result := depth_limited(problem, limit)) == "cutoff":
        limit += 1
    return result
