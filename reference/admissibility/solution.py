import heapq
import math
from typing import Any

Table = dict[Any, Any]


def true_costs(graph: Table, goals: set[Any]) -> Table:
    """Dijkstra's algorithm from all goals at once, along the edges backwards."""
    into: Table = {node: {} for node in graph}
    for tail in graph:
        for head, length in graph[tail].items():
            into[head][tail] = length
    settled = {}
    heap = [(0, goal) for goal in sorted(goals)]
    while heap:
        distance, node = heapq.heappop(heap)
        if node not in settled:
            settled[node] = distance
            for before, step in into[node].items():
                heapq.heappush(heap, (distance + step, before))
    return {node: settled.get(node, math.inf) for node in graph}


def overestimated(graph: Table, goals: set[Any], h: Table) -> set[Any]:
    true = true_costs(graph, goals)
    return {node for node in graph if h[node] > true[node]}


def is_admissible(graph: Table, goals: set[Any], h: Table) -> bool:
    return not overestimated(graph, goals, h)


def is_consistent(graph: Table, goals: set[Any], h: Table) -> bool:
    if any(h[goal] != 0 for goal in goals):
        return False
    return all(h[u] <= cost + h[v] for u in graph for v, cost in graph[u].items())
