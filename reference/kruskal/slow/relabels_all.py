def kruskal(nodes, edges):
    colour = {node: i for i, node in enumerate(nodes)}
    forest = []
    for u, v, w in sorted(edges, key=lambda e: e[2]):
        old, new = colour[u], colour[v]
        if old != new:
            colour = {node: new if c == old else c for node, c in colour.items()}
            forest.append((u, v, w))
    return forest
