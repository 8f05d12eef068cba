import itertools


def to_matrix(graph):
    return [[float(graph[a].get(b, 0)) for b in graph] for a in graph]


def to_lists(nodes, matrix):
    graph = {node: {} for node in nodes}
    for (i, a), (j, b) in itertools.product(enumerate(nodes), repeat=2):
        if matrix[i][j]:
            graph[a][b] = matrix[i][j]
    return graph


def touching(graph, node, mode):
    out = list(graph[node].values()) if mode != "in" else []
    return out + [graph[a][node] for a in graph if node in graph[a] and mode != "out"]


def degrees(graph, mode):
    return {node: len(touching(graph, node, mode)) for node in graph}


def strengths(graph, mode):
    return {node: sum(touching(graph, node, mode)) for node in graph}


def distribution(values):
    groups = itertools.groupby(sorted(values.values()))
    return {value: round(len(list(group)) / len(values), 12) for value, group in groups}


def reach(start, step):
    found = [start]
    for node in found:
        found.extend(n for n in step(node) if n not in found)
    return found


def components(graph):
    left, parts = list(graph), []
    while left:
        parts.append(reach(left[-1], lambda a: [b for b in graph if b in graph[a] or a in graph[b]]))
        left = [node for node in left if node not in parts[-1]]
    return parts


def strong_components(graph):
    parts = []
    for a in graph:
        part = {b for b in reach(a, graph.get) if a in reach(b, graph.get)} if not any(a in p for p in parts) else None
        if part:
            parts.append(part)
    return parts
