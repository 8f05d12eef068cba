from typing import Any

Edge = tuple[Any, Any, int]


def kruskal(nodes: list[Any], edges: list[Edge]) -> list[Edge]:
    parent = {node: node for node in nodes}

    def find(node: Any) -> Any:
        while parent[node] != node:
            parent[node] = parent[parent[node]]  # Path halving keeps the trees shallow.
            node = parent[node]
        return node

    forest = []
    for u, v, weight in sorted(edges, key=lambda edge: edge[2]):
        root_u, root_v = find(u), find(v)
        if root_u != root_v:
            parent[root_u] = root_v
            forest.append((u, v, weight))
    return forest
