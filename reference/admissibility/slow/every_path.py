"""`overestimated` tries every path that repeats no node."""

import math


def cheapest(graph, node, goals, path):
    if node in goals:
        return 0
    best = math.inf
    for other, cost in graph[node].items():
        if other not in path:
            best = min(best, cost + cheapest(graph, other, goals, [*path, other]))
    return best


def overestimated(graph, goals, h):
    return {node for node in graph if h[node] > cheapest(graph, node, goals, [node])}


def is_admissible(graph, goals, h):
    cost = {node: 0 if node in goals else math.inf for node in graph}
    for _ in graph:
        cost = {u: min([cost[u], *(c + cost[v] for v, c in graph[u].items())]) for u in graph}
    return all(h[node] <= cost[node] for node in graph)


def is_consistent(graph, goals, h):
    falls = [h[u] - h[v] - cost for u in graph for v, cost in graph[u].items()]
    return max([*falls, *(h[goal] for goal in goals)]) <= 0
