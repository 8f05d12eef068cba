def in_degrees(graph):
    return {v: sum(out.count(v) for out in graph.values()) for v in graph}


def toposort(graph):
    left = in_degrees(graph)
    order = [v for v in graph if left[v] == 0]
    for u in order:
        for v in graph[u]:
            left[v] -= 1
            if left[v] == 0:
                order.append(v)
    return order if len(order) == len(graph) else None
