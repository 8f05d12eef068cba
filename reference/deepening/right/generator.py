from collections import deque


def leaves(problem, path, plan, left):
    state = path[-1]
    if problem.is_goal(state):
        yield deque(plan)
    elif not left:
        yield "cutoff"
    else:
        for action in problem.actions(state):
            if problem.result(state, action) not in path:
                yield from leaves(problem, (*path, problem.result(state, action)), (*plan, action), left - 1)


def depth_limited(problem, limit):
    leaf = None
    for leaf in leaves(problem, (problem.initial_state(),), (), limit):
        if leaf != "cutoff":
            break
    return leaf


def iterative_deepening(problem, limit=0):
    found = depth_limited(problem, limit)
    return iterative_deepening(problem, limit + 1) if found == "cutoff" else found
