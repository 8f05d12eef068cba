def ucs(problem):
    frontier = {problem.initial_state(): (0, [problem.initial_state()])}
    done = set()
    while frontier:
        state = min(frontier, key=lambda s: frontier[s][0])
        cost, path = frontier.pop(state)
        if problem.is_goal(state):
            return path, cost
        done.add(state)
        for action in problem.actions(state):
            child, total = problem.result(state, action), cost + problem.cost(state, action)
            if child not in done and (child not in frontier or total < frontier[child][0]):
                frontier[child] = total, path + [child]
