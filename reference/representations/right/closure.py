from fractions import Fraction


def to_matrix(graph):
    index = {node: i for i, node in enumerate(graph)}
    matrix = [[0] * len(graph) for _ in graph]
    for u, out in graph.items():
        for v, w in out.items():
            matrix[index[u]][index[v]] = w
    return matrix


def to_lists(nodes, matrix):
    return {u: {v: w for v, w in zip(nodes, row) if w} for u, row in zip(nodes, matrix)}


def _lines(graph, mode):
    rows = to_matrix(graph)
    for node, row, column in zip(graph, rows, zip(*rows)):
        yield node, {"out": row, "in": column, "all": [*row, *column]}[mode]


def degrees(graph, mode):
    return {node: sum(map(bool, line)) for node, line in _lines(graph, mode)}


def strengths(graph, mode):
    return {node: sum(line) for node, line in _lines(graph, mode)}


def distribution(values):
    seen = list(values.values())
    return {value: Fraction(seen.count(value), len(seen)) for value in seen}


def strong_components(graph):
    nodes, n = list(graph), len(graph)
    reach = [[u == v or v in graph[u] for v in nodes] for u in nodes]
    for k in range(n):
        for i in range(n):
            for j in range(n):
                reach[i][j] = reach[i][j] or (reach[i][k] and reach[k][j])
    return {frozenset(nodes[j] for j in range(n) if reach[i][j] and reach[j][i]) for i in range(n)}


def components(graph):
    return strong_components({u: [v for v in graph if v in graph[u] or u in graph[v]] for u in graph})
