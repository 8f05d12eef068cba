import math

def true_costs(graph, goals):
    cost = {u: 0 if u in goals else math.inf for u in graph}
    #! overestimated is_admissible: a finite infinity => cost = {u: 0 if u in goals else 10**9 for u in graph}
    #! overestimated is_admissible: one goal only => cost = {u: 0 if u == min(goals) else math.inf for u in graph}
    #! overestimated is_admissible: floats => cost = {u: 0.0 if u in goals else math.inf for u in graph}
    for _ in graph:
        #! overestimated is_admissible: one pass => for _ in [0]:
        #! overestimated is_admissible: ten passes => for _ in range(10):
        for u in graph:
            for v, w in graph[u].items():
                cost[u] = min(cost[u], w + cost[v])
                #! overestimated is_admissible: goes forwards from the goals => cost[v] = min(cost[v], w + cost[u])
                #! overestimated is_admissible: counts edges => cost[u] = min(cost[u], 1 + cost[v])
                #! overestimated is_admissible: ignores free edges => cost[u] = min(cost[u], (w or math.inf) + cost[v])
    return cost

def overestimated(graph, goals, h):
    cost = true_costs(graph, goals)
    return [u for u in graph if h[u] > cost[u]]
    #! overestimated: counts an exact estimate => return [u for u in graph if h[u] >= cost[u]]
    #! overestimated: skips the goals => return [u for u in graph if u not in goals and h[u] > cost[u]]
    #! overestimated: blames dead ends => return [u for u in graph if h[u] > cost[u] or cost[u] == math.inf]

def is_admissible(graph, goals, h):
    return all(h[u] <= c for u, c in true_costs(graph, goals).items())
    #! is_admissible: any() over labels => return not any(overestimated(graph, goals, h))
    #! is_admissible: tests consistency => return is_consistent(graph, goals, h)

def is_consistent(graph, goals, h):
    if any(h[g] for g in goals):
        #! is_consistent: forgets the goals => if False:
        #! is_consistent: one goal at 0 will do => if all(h[g] for g in goals):
        return False
    return all(h[u] - h[v] <= w for u in graph for v, w in graph[u].items())
    #! is_consistent: both directions => return all(abs(h[u] - h[v]) <= w for u in graph for v, w in graph[u].items())
    #! is_consistent: the wrong direction => return all(h[v] - h[u] <= w for u in graph for v, w in graph[u].items())
    #! is_consistent: strict => return all(h[u] - h[v] < w for u in graph for v, w in graph[u].items())
