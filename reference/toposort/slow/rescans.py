def in_degrees(graph):
    return {v: sum(out.count(v) for out in graph.values()) for v in graph}


def toposort(graph):
    left = {v: 0 for v in graph}
    for u in graph:
        for v in graph[u]:
            left[v] += 1
    order = []
    while left:
        level = [v for v in left if left[v] == 0]
        if not level:
            return None
        order += level
        for u in level:
            del left[u]
            for v in graph[u]:
                left[v] -= 1
    return order
