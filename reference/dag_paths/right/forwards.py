import graphlib
import math


def dag_distance(graph, source, target):
    out = {u: graph.edges(u) for u in graph.nodes}
    order = list(graphlib.TopologicalSorter({u: [v for v, _ in out[u]] for u in out}).static_order())
    dist = {u: math.inf for u in out}
    dist[source] = 0.0
    for u in reversed(order):
        for v, w in out[u]:
            dist[v] = min(dist[v], dist[u] + w)
    return dist[target]


def layers(graph, source, k):
    rows = [{**dict.fromkeys(graph, math.inf), source: 0}]
    while len(rows) <= k:
        rows.append(rows[-1].copy())
        for u, out in graph.items():
            for v, w in out:
                if rows[-2][u] + w < rows[-1][v]:
                    rows[-1][v] = rows[-2][u] + w
    return rows


def distances(graph, source):
    dist = layers(graph, source, 0)[0]
    for _ in graph:
        changed = False
        for u in graph:
            for v, w in graph[u]:
                if dist[u] + w < dist[v]:
                    dist[v], changed = dist[u] + w, True
        if not changed:
            return dist
    return None
