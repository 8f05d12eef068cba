"""Decides a node's entry when it leaves the heap, breaks ties newest first, and recurses."""

import itertools
from heapq import heappop, heappush


def dijkstra(graph, source):
    dist, prev, ticket = {}, {}, itertools.count()
    heap = [(0.0, 0, source, None)]
    while heap:
        distance, _, node, parent = heappop(heap)
        if node not in dist:
            dist[node], prev[node] = distance, parent
            for other, weight in graph.edges(node):
                heappush(heap, (distance + weight, -next(ticket), other, node))
    return [
        {node: dist.get(node, float("inf")) for node in graph.nodes},
        {node: prev.get(node) for node in graph.nodes},
    ]


def reconstruct_path(prev, source, target):
    if target == source:
        return (source,)
    return () if prev[target] is None else (*reconstruct_path(prev, source, prev[target]), target)
