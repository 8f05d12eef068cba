import heapq


def in_degrees(graph):
    return {v: sum(out.count(v) for out in graph.values()) for v in graph}


def toposort(graph):
    before = {v: set() for v in graph}
    for u, out in graph.items():
        for v in out:
            before[v].add(u)
    heap = sorted(v for v in graph if not before[v])
    order = []
    while heap:
        u = heapq.heappop(heap)
        order.append(u)
        for v in set(graph[u]):
            before[v].discard(u)
            if not before[v]:
                heapq.heappush(heap, v)
    return None if any(before.values()) else tuple(order)
