from collections import Counter
from typing import Any

Graph = dict[Any, dict[Any, int]]


def to_matrix(graph: Graph) -> list[list[int]]:
    return [[graph[u].get(v, 0) for v in graph] for u in graph]


def to_lists(nodes: list[Any], matrix: list[list[int]]) -> Graph:
    return {
        u: {v: matrix[i][j] for j, v in enumerate(nodes) if matrix[i][j] != 0}
        for i, u in enumerate(nodes)
    }


def incident_weights(graph: Graph, mode: str) -> dict[Any, list[int]]:
    weights: dict[Any, list[int]] = {node: [] for node in graph}
    for u in graph:
        for v, weight in graph[u].items():
            if mode in ("out", "all"):
                weights[u].append(weight)
            if mode in ("in", "all"):
                weights[v].append(weight)
    return weights


def degrees(graph: Graph, mode: str) -> dict[Any, int]:
    return {node: len(weights) for node, weights in incident_weights(graph, mode).items()}


def strengths(graph: Graph, mode: str) -> dict[Any, int]:
    return {node: sum(weights) for node, weights in incident_weights(graph, mode).items()}


def distribution(values: dict[Any, int]) -> dict[int, float]:
    counts = Counter(values.values())
    return {value: count / len(values) for value, count in counts.items()}


def reverse(graph: Graph) -> Graph:
    turned: Graph = {node: {} for node in graph}
    for node, edges in graph.items():
        for neighbour, weight in edges.items():
            turned[neighbour][node] = weight
    return turned


def depth_first_trees(graph: Graph, starts: list[Any]) -> list[list[Any]]:
    """What a search from each start in turn newly reaches, in the order that nodes finish."""
    seen = set()

    def visit(node: Any, finished: list[Any]) -> list[Any]:
        seen.add(node)
        for neighbour in graph[node]:
            if neighbour not in seen:
                visit(neighbour, finished)
        finished.append(node)
        return finished

    return [visit(start, []) for start in starts if start not in seen]


def components(graph: Graph) -> list[set[Any]]:
    backwards = reverse(graph)
    both_ways = {node: graph[node] | backwards[node] for node in graph}
    return [set(tree) for tree in depth_first_trees(both_ways, list(graph))]


def strong_components(graph: Graph) -> list[set[Any]]:
    # Kosaraju: search the reversed graph, starting from the node that finished last.
    order = [node for tree in depth_first_trees(graph, list(graph)) for node in tree]
    return [set(tree) for tree in depth_first_trees(reverse(graph), order[::-1])]
