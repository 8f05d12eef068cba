from math import inf


def dag_distance(graph, source, target):
    out = {u: graph.edges(u) for u in graph.nodes}
    return distances(out, source)[target]


def next_layer(graph, before):
    layer = dict(before)
    for u in graph:
        for v, w in graph[u]:
            layer[v] = min(layer[v], before[u] + w)
    return layer


def layers(graph, source, k):
    rows = [{v: 0 if v == source else inf for v in graph}]
    for _ in range(k):
        rows.append(next_layer(graph, rows[-1]))
    return rows


def distances(graph, source):
    (row,) = layers(graph, source, 0)
    for _ in graph:
        row, before = next_layer(graph, row), row
        if row == before:
            return row
