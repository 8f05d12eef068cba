from collections import defaultdict


def to_matrix(graph):
    return tuple(tuple(out[v] if v in out else 0 for v in graph) for out in graph.values())


def to_lists(nodes, matrix):
    graph = defaultdict(dict)
    for i in range(len(nodes)):
        graph[nodes[i]] = {nodes[j]: matrix[i][j] for j in range(len(nodes)) if matrix[i][j]}
    return graph


def strengths(graph, mode, weigh=lambda w: w):
    total = dict.fromkeys(graph, 0)
    for u in graph:
        for v, w in graph[u].items():
            total[u] += weigh(w) * (mode != "in")
            total[v] += weigh(w) * (mode != "out")
    return total


def degrees(graph, mode):
    return strengths(graph, mode, lambda w: 1)


def distribution(values):
    shares = defaultdict(float)
    for value in values.values():
        shares[value] += 1 / len(values)
    return shares


def components(graph):
    parts = []
    for u, out in graph.items():
        new = {u, *out}
        touching = [part for part in parts if part & new]
        parts = [part for part in parts if not part & new] + [new.union(*touching)]
    return parts


def strong_components(graph):
    number, low, stack, found = {}, {}, [], []

    def visit(u):
        number[u] = low[u] = len(number)
        stack.append(u)
        for v in graph[u]:
            if v not in number:
                visit(v)
            if v in stack:
                low[u] = min(low[u], low[v])
        if low[u] == number[u]:
            cut = stack.index(u)
            found.append(stack[cut:])
            del stack[cut:]

    for u in graph:
        if u not in number:
            visit(u)
    return found
