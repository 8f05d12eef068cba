def kruskal(nodes, edges):
    parent = {node: node for node in nodes}
    forest = []
    for u, v, w in sorted(edges, key=lambda e: e[2]):
        a, b = u, v
        while parent[a] != a:
            a = parent[a]
        while parent[b] != b:
            b = parent[b]
        if a != b:
            parent[max(a, b)] = min(a, b)
            forest.append((u, v, w))
    return forest
