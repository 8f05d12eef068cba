from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies
from grader.kinds.strategies import graph_features

Graph = dict[Any, list[Any]]
BOTH = "bfs dfs"


def repetitive(random: Random) -> tuple[Graph, Any]:
    """Lists such as [a, b, a], in which it matters which copy of a neighbour counts."""
    graph, start = strategies.random_graph(random, "lists", random.randint(3, 6))
    for neighbours in graph.values():
        neighbours += random.sample(neighbours, random.randint(0, len(neighbours)))
    return graph, start


def deepest(random: Random) -> tuple[Graph, Any]:
    """A path of 300 nodes, with edges back from some of them."""
    nodes = strategies.labels(random, 300)
    graph = {u: nodes[i + 1 : i + 2] for i, u in enumerate(nodes)}
    for i in range(9, 300, 10):
        graph[nodes[i]].insert(0, nodes[random.randrange(i)])
    return graph, nodes[0]


cases = Cases()
example = {"a": ["c", "b", "e"], "b": ["a"], "c": ["b", "d"], "d": [], "e": ["d"], "z": ["a"]}
cases.add(BOTH, example, "a", public=True)
cases.add(BOTH, example, "d", public=True)
for label in (0, "", 1):
    cases.add(BOTH, {label: []}, label)
    cases.add(BOTH, {label: [label]}, label)
cases.draw(BOTH, calls=strategies.graphs("lists", nodes=(2, 8)), count=170)
cases.draw(BOTH, calls=strategies.built(repetitive), count=25)
cases.draw(BOTH, calls=strategies.graphs("lists", nodes=(9, 14)), count=15)
cases.draw(BOTH, calls=strategies.graphs("lists", nodes=(30, 60)), count=3, large=True)
cases.add(BOTH, *deepest(Random(0)), large=True)
cases.add(BOTH, *strategies.layered_graph(Random(0), "lists", 40, 2), large=True)


@cases.growth(BOTH, grows="nodes", size=100)
def wider(size: int, random: Random) -> tuple[Graph, Any]:
    return strategies.wide_graph(random, "lists", size)


@cases.growth(BOTH, grows="edges", size=100)
def more_repeats(size: int, random: Random) -> tuple[Graph, Any]:
    """Costly for a search that reads a node's list each time that it meets the node."""
    return {1: [2] * (size // 2), 2: [1] * (size // 2 - 1) + [3], 3: []}, 1


for feature in (graph_features.self_loop, graph_features.repeated_edge, graph_features.cycle):
    cases.feature(BOTH)(feature)
for feature in graph_features.OF_LABELS:
    cases.feature(BOTH)(feature)


@cases.feature(BOTH)
def unreachable(graph: Graph, expected: list[Any]) -> bool:
    """an unreachable node"""
    return len(expected) < len(graph)


@cases.feature(BOTH)
def back_to_start(graph: Graph, start: Any, expected: list[Any]) -> bool:
    """an edge that leads back to the start"""
    return any(start in graph[node] for node in expected)


@cases.feature(BOTH)
def two_ways(graph: Graph, expected: list[Any]) -> bool:
    """a node that can be reached in two ways"""
    return sum(len(graph[node]) for node in expected) >= len(expected)


@cases.feature(BOTH)
def stuck(graph: Graph, start: Any) -> bool:
    """a start with no neighbours"""
    return not graph[start]
