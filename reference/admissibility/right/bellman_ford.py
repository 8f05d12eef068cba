"""Relaxes every edge until nothing changes, with no infinity at all."""


def edges(graph):
    return [(u, v, cost) for u in graph for v, cost in graph[u].items()]


def costs(graph, goals):
    known, changed = dict.fromkeys(goals, 0), True
    while changed:
        changed = False
        for u, v, cost in edges(graph):
            if v in known and (u not in known or cost + known[v] < known[u]):
                known[u], changed = cost + known[v], True
    return known


def overestimated(graph, goals, h):
    return frozenset(node for node, cost in costs(graph, goals).items() if cost < h[node])


def is_admissible(graph, goals, h):
    return all(h[node] <= cost for node, cost in costs(graph, goals).items())


def is_consistent(graph, goals, h):
    return {h[goal] for goal in goals} == {0} and not [
        (u, v) for u, v, cost in edges(graph) if h[u] > cost + h[v]
    ]
