from collections import Counter


class Cycle(Exception):
    pass


def in_degrees(graph):
    counts = Counter({node: 0 for node in graph})
    for targets in graph.values():
        counts.update(targets)
    return counts


def toposort(graph):
    colour, out = {}, []

    def visit(u):
        if colour.get(u) == "grey":
            raise Cycle
        if u not in colour:
            colour[u] = "grey"
            for v in graph[u]:
                visit(v)
            colour[u] = "black"
            out.insert(0, u)

    try:
        for u in graph:
            visit(u)
    except Cycle:
        return None
    return out
