import heapq


class DisjointSets:
    def __init__(self, members):
        self.up = {m: None for m in members}
        self.rank = {m: 0 for m in members}

    def find(self, x):
        return x if self.up[x] is None else self.find(self.up[x])

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        if self.rank[a] > self.rank[b]:
            a, b = b, a
        self.up[a] = b
        self.rank[b] += self.rank[a] == self.rank[b]
        return True


def kruskal(nodes, edges):
    sets, heap, taken = DisjointSets(nodes), [(w, u, v) for u, v, w in edges], []
    heapq.heapify(heap)
    while heap and len(taken) < len(nodes) - 1:
        w, u, v = heapq.heappop(heap)
        if sets.union(u, v):
            taken.append((min(u, v), max(u, v), w))
    return taken
