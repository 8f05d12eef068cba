from functools import lru_cache

INF = float("inf")


def dag_distance(graph, source, target):
    @lru_cache(maxsize=None)
    def d(u):
        if u == target:
            return 0
        best = INF
        for v, w in graph.edges(u):
            best = min(best, w + d(v))
        return best

    return d(source)


def layers(graph, source, k):
    @lru_cache(maxsize=None)
    def d(i, v):
        if i == 0:
            return 0 if v == source else INF
        return min([d(i - 1, v)] + [d(i - 1, u) + w for u in graph for x, w in graph[u] if x == v])

    return [{v: d(i, v) for v in graph} for i in range(k + 1)]


def distances(graph, source):
    d = layers(graph, source, len(graph) - 1)[-1]
    if all(d[v] <= d[u] + w for u in graph for v, w in graph[u]):
        return d
