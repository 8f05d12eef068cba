"""Works out the cost between every pair of nodes."""

INFINITY = float("inf")


def all_pairs(graph):
    cost = {u: {v: 0 if u == v else graph[u].get(v, INFINITY) for v in graph} for u in graph}
    for k in graph:
        for u in graph:
            if cost[u][k] < INFINITY:
                for v in graph:
                    cost[u][v] = min(cost[u][v], cost[u][k] + cost[k][v])
    return cost


def overestimated(graph, goals, h):
    cost = all_pairs(graph)
    return [u for u in graph if any(h[u] > cost[u][goal] for goal in goals)]


def is_admissible(graph, goals, h):
    return len(overestimated(graph, goals, h)) == 0


def is_consistent(graph, goals, h):
    for u, edges in graph.items():
        if u in goals and h[u]:
            return False
        for v in edges:
            if h[u] - h[v] > edges[v]:
                return False
    return True
