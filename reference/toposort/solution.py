from collections import deque
from typing import Any

Graph = dict[Any, list[Any]]


def in_degrees(graph: Graph) -> dict[Any, int]:
    degree = dict.fromkeys(graph, 0)
    for u in graph:
        for v in graph[u]:
            degree[v] += 1
    return degree


def toposort(graph: Graph) -> list[Any] | None:
    waiting_for = in_degrees(graph)
    ready = deque(node for node in graph if waiting_for[node] == 0)
    order = []
    while ready:
        node = ready.popleft()
        order.append(node)
        for neighbour in graph[node]:
            waiting_for[neighbour] -= 1
            if waiting_for[neighbour] == 0:
                ready.append(neighbour)
    return order if len(order) == len(graph) else None
