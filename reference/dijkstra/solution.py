import heapq
import math
from typing import Any

FRONTIER = "heap"
Table = dict[Any, Any]


def dijkstra(graph: Any, source: Any) -> tuple[Table, Table]:
    dist: Table = dict.fromkeys(graph.nodes, math.inf)
    prev: Table = dict.fromkeys(graph.nodes)
    dist[source] = 0
    if FRONTIER == "scan":
        return by_scanning(graph, dist, prev)
    settled = set()
    heap = [(0, source)]
    while heap:
        _, u = heapq.heappop(heap)
        if u in settled:
            continue
        settled.add(u)
        for v, weight in graph.edges(u):
            if dist[u] + weight < dist[v]:
                dist[v] = dist[u] + weight
                prev[v] = u
                heapq.heappush(heap, (dist[v], v))
    return dist, prev


def by_scanning(graph: Any, dist: Table, prev: Table) -> tuple[Table, Table]:
    waiting = list(graph.nodes)
    while waiting:
        nearest = min(waiting, key=dist.__getitem__)
        waiting.remove(nearest)
        for other, length in graph.edges(nearest):
            if dist[nearest] + length < dist[other]:
                dist[other], prev[other] = dist[nearest] + length, nearest
    return (dist, prev)


def reconstruct_path(prev: Table, source: Any, target: Any) -> list[Any]:
    path = [target]
    while prev[path[-1]] is not None:
        path.append(prev[path[-1]])
    if path[-1] != source:
        return []
    return path[::-1]
