from collections import defaultdict
from math import inf


def dag_distance(graph, source, target):
    into = defaultdict(list)
    for u in graph.nodes:
        for v, w in graph.edges(u):
            into[v].append((u, w))
    known, stack = {source: 0}, [target]
    while stack:
        v = stack.pop()
        if v in known:
            continue
        missing = [u for u, _ in into[v] if u not in known]
        if missing:
            stack += [v, *missing]
        else:
            known[v] = min((known[u] + w for u, w in into[v]), default=inf)
    return known[target]


def layers(graph, source, k):
    if k == 0:
        return [{v: 0 if v == source else inf for v in graph}]
    earlier = layers(graph, source, k - 1)
    offers = [(v, earlier[-1][u] + w) for u in graph for v, w in graph[u]] + list(earlier[-1].items())
    return earlier + [dict(sorted(offers, key=lambda offer: -offer[1]))]


def distances(graph, source):
    d = {u: {v: 0 if u == v else inf for v in graph} for u in graph}
    for u in graph:
        for v, w in graph[u]:
            d[u][v] = min(d[u][v], w)
    for m in graph:
        d = {u: {v: min(d[u][v], d[u][m] + d[m][v]) for v in graph} for u in graph}
    return None if any(d[v][v] < 0 and d[source][v] < inf for v in graph) else d[source]
