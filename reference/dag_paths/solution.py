import math
from typing import Any

Edges = dict[Any, list[tuple[Any, int]]]
Table = dict[Any, float]


def dag_distance(graph: Any, source: Any, target: Any) -> float:
    memo: Table = {target: 0}

    def to_target(u: Any) -> float:
        if u not in memo:
            ways = [cost + to_target(v) for v, cost in graph.edges(u)]
            memo[u] = min(ways, default=math.inf)
        return memo[u]

    return to_target(source)


def layers(graph: Edges, source: Any, k: int) -> list[Table]:
    table = [{node: 0 if node == source else math.inf for node in graph}]
    for _ in range(k):
        before = table[-1]
        layer = dict(before)
        for u in graph:
            for v, weight in graph[u]:
                layer[v] = min(layer[v], before[u] + weight)
        table.append(layer)
    return table


def distances(graph: Edges, source: Any) -> Table | None:
    # A shortest path has fewer than V edges, so only a negative cycle can improve on it.
    table = layers(graph, source, len(graph))
    return table[-1] if table[-1] == table[-2] else None
