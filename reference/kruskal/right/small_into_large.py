def kruskal(nodes, edges):
    group = {n: [n] for n in nodes}
    waiting = sorted(edges, key=lambda e: e[2], reverse=True)
    out = []
    while waiting:
        u, v, w = waiting.pop()
        if group[u] is not group[v]:
            small, large = sorted((group[u], group[v]), key=len)
            large.extend(small)
            for n in small:
                group[n] = large
            out.append([v, u, w])
    return out
