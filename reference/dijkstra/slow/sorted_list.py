"""Sorts all waiting entries to find the nearest."""


def dijkstra(graph, source):
    found, entries = {}, [(0, source, None)]
    while entries:
        entries.sort(key=lambda entry: entry[0])
        distance, u, parent = entries.pop(0)
        if u not in found:
            found[u] = distance, parent
            entries += [(distance + weight, v, u) for v, weight in graph.edges(u)]
    rows = {node: found.get(node, (float("inf"), None)) for node in graph.nodes}
    return {v: row[0] for v, row in rows.items()}, {v: row[1] for v, row in rows.items()}


def reconstruct_path(prev, source, target):
    if prev[target] is None:
        return [source] if source == target else []
    return [*reconstruct_path(prev, source, prev[target]), target]
