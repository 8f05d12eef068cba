"""A PriorityQueue of dataclasses, in which the last of several equally short ways wins."""

from collections import defaultdict
from dataclasses import dataclass, field
from queue import PriorityQueue


@dataclass(order=True)
class Entry:
    distance: int
    node: object = field(compare=False)


def dijkstra(graph, source, verbose=False):
    dist = defaultdict(int, {node: float("inf") for node in graph.nodes})
    prev, done, waiting = dict.fromkeys(graph.nodes), set(), PriorityQueue()
    dist[source] = 0
    waiting.put(Entry(0, source))
    while not waiting.empty():
        entry = waiting.get()
        if entry.node in done:
            continue
        done.add(entry.node)
        edges = graph.edges(entry.node)
        while edges:
            node, weight = edges.pop()
            if node not in done and entry.distance + weight <= dist[node]:
                dist[node], prev[node] = entry.distance + weight, entry.node
                waiting.put(Entry(dist[node], node))
    return dist, prev


def reconstruct_path(prev, source, target):
    path = [target]
    while path[0] != source:
        if prev[path[0]] is None:
            return []
        path.insert(0, prev[path[0]])
    return path
