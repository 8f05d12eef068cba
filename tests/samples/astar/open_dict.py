import math

def manhattan(a, b):
    return sum(abs(x - y) for x, y in zip(a, b))
    #! manhattan: one abs => return abs(sum(x - y for x, y in zip(a, b)))
def euclidean(a, b):
    return math.dist(a, b)
    #! euclidean: rounds => return round(math.dist(a, b), 3)

def best_first(problem, key, reopen):
    start = problem.initial_state()
    best, waiting = {start: (0, [start])}, [start]
    while waiting:
        state = min(reversed(waiting), key=lambda s: key(best[s][0], s))
        #= state = min(waiting, key=lambda s: (key(best[s][0], s), -best[s][0]))
        waiting.remove(state)
        g, path = best[state]
        if problem.is_goal(state):
            return path, g
        for action in problem.actions(state):
            child, cost = problem.result(state, action), g + problem.cost(state, action)
            if child not in best or reopen and cost < best[child][0]:
                #= if child not in best or (reopen or child in waiting) and cost < best[child][0]:
                #! astar: never reopens => if child not in best or reopen and child in waiting and cost < best[child][0]:
                #! astar: reopens on a tie => if child not in best or reopen and child not in path and cost <= best[child][0]:
                #! greedy: reopens too => if child not in best or cost < best[child][0]:
                best[child] = cost, path + [child]
                if child not in waiting:
                    waiting.append(child)

def greedy(problem, h):
    return best_first(problem, lambda g, s: h(s), False)
    #! greedy: adds g => return best_first(problem, lambda g, s: g + h(s), False)
def astar(problem, h):
    return best_first(problem, lambda g, s: g + h(s), True)
    #! astar: ignores h => return best_first(problem, lambda g, s: g, True)
    #! astar: truncates h => return best_first(problem, lambda g, s: g + int(h(s)), True)
