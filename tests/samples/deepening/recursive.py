import itertools

def search(problem, path, left):
    state = path[-1]
    if problem.is_goal(state):
        #! depth_limited iterative_deepening: no goal test at the limit => if left and problem.is_goal(state):
        return []
    if left == 0:
        return "cutoff"
        #! depth_limited iterative_deepening: looks for actions at the limit => return "cutoff" if problem.actions(state) else None
    outcome = None
    for action in problem.actions(state):
        child = problem.result(state, action)
        if child in path:
            #! depth_limited iterative_deepening: enters a self-loop => if child in path[:-1]:
            continue
        found = search(problem, path + [child], left - 1)
        if isinstance(found, list):
            return [action] + found
        outcome = outcome or found
        #! depth_limited iterative_deepening: remembers the last child's cutoff only => outcome = found
    return outcome

def depth_limited(problem, limit):
    return search(problem, [problem.initial_state()], limit)
    #! depth_limited: one too deep => return search(problem, [problem.initial_state()], limit + 1)

def iterative_deepening(problem):
    for limit in itertools.count():
        #! iterative_deepening: starts at 1 and steps by 2 => for limit in itertools.count(1, 2):
        #! iterative_deepening: gives up at 20 => for limit in range(20):
        found = search(problem, [problem.initial_state()], limit)
        if found != "cutoff":
            return found
