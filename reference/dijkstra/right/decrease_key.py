"""Every node starts in a heap with decrease-key, so unreachable nodes are settled last."""

import math
from collections import deque


class Heap:
    def __init__(self, nodes, key):
        self.nodes, self.key = list(nodes), key
        self.place = {node: i for i, node in enumerate(self.nodes)}

    def less(self, i, j):
        return self.key[self.nodes[i]] < self.key[self.nodes[j]]

    def swap(self, i, j):
        self.nodes[i], self.nodes[j] = self.nodes[j], self.nodes[i]
        self.place[self.nodes[i]], self.place[self.nodes[j]] = i, j

    def decreased(self, node):
        i = self.place[node]
        while i and self.less(i, (i - 1) // 2):
            self.swap(i, (i - 1) // 2)
            i = (i - 1) // 2

    def pop(self):
        self.swap(0, len(self.nodes) - 1)
        top, i = self.nodes.pop(), 0
        while (child := 2 * i + 1) < len(self.nodes):
            if child + 1 < len(self.nodes) and self.less(child + 1, child):
                child += 1
            if not self.less(child, i):
                break
            self.swap(i, child)
            i = child
        return top


def dijkstra(graph, source):
    dist = {node: 0 if node == source else math.inf for node in graph.nodes}
    prev = dict.fromkeys(graph.nodes)
    heap = Heap(graph.nodes, dist)
    heap.decreased(source)
    while heap.nodes:
        u = heap.pop()
        for v, weight in graph.edges(u):
            if dist[v] > dist[u] + weight:
                dist[v], prev[v] = dist[u] + weight, u
                heap.decreased(v)
    return dist, prev


def reconstruct_path(prev, source, target):
    path = deque()
    while target is not None:
        path.appendleft(target)
        target = prev[target]
    return path if path[0] == source else []
