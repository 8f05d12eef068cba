import copy


def in_degrees(graph):
    result = {node: 0 for node in graph}
    for target in [v for out in graph.values() for v in out]:
        result[target] = result[target] + 1
    return result


def toposort(graph):
    graph, left = copy.deepcopy(graph), in_degrees(graph)
    level, order = {v for v in graph if not left[v]}, []
    while level:
        order += level
        following = set()
        for u in level:
            for v in graph.pop(u):
                left[v] -= 1
                if left[v] < 1:
                    following.add(v)
        level = following
    if not graph:
        return order
