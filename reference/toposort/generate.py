from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies
from grader.kinds.strategies import graph_features

from .solution import Graph, in_degrees

BOTH = "in_degrees toposort"


def nearly_a_dag(random: Random) -> Graph:
    """A DAG, perhaps with an isolated node, and perhaps with one more edge, to anywhere."""
    graph = strategies.random_graph(random, "lists", random.randint(1, 8), shape="dag")[0]
    if random.random() < 0.2:
        alone = random.choice(list(graph))
        graph = {u: [v for v in graph[u] if alone not in (u, v)] for u in graph}
    if random.random() < 0.4:
        graph[random.choice(list(graph))].append(random.choice(list(graph)))
    return graph


cases = Cases()
cases.add(BOTH, {}, public=True)
cases.add(BOTH, {"a": ["b", "b", "c"], "b": ["c"], "c": []}, public=True)
cases.add(BOTH, {1: [2], 2: [3], 3: [2]}, public=True)
cases.draw("in_degrees", strategies.built(nearly_a_dag), count=40)
cases.draw("toposort", strategies.built(nearly_a_dag), count=160)
cases.draw("toposort", strategies.graphs("lists", nodes=(2, 7)).map(lambda g: g[0]), count=30)
cases.add(BOTH, strategies.layered_graph(Random(0), "lists", 299, 1)[0], large=True)
cases.add("toposort", strategies.layered_graph(Random(0), "lists", 40, 2)[0], large=True)
cases.add("toposort", {0: [1], **{i: [i % 299 + 1] for i in range(1, 300)}}, large=True)


@cases.growth("toposort", grows="nodes", size=125)
def wide_and_deep(size: int, random: Random) -> tuple[Graph]:
    """Half the nodes are ready at once, and the rest lie on eight paths, listed in no order."""
    half = size // 2
    edges = {v: [v + 8] if v + 8 < size else [] for v in range(half, size)}
    edges |= {u: [half + u % 8] for u in range(half)}
    return ({u: edges[u] for u in random.sample(range(size), size)},)


for feature in (graph_features.repeated_edge, graph_features.self_loop, *graph_features.OF_LABELS):
    cases.feature("toposort")(feature)
cases.feature("in_degrees")(graph_features.repeated_edge)
cases.feature("toposort")(graph_features.cycle)


@cases.feature("toposort")
def isolated(graph: Graph) -> bool:
    """a node with no edges"""
    return any(not edges and not graph[node] for node, edges in in_degrees(graph).items())


@cases.feature("toposort")
def several_starts(graph: Graph, expected: list[Any] | None) -> bool:
    """several nodes that could come first"""
    return expected is not None and list(in_degrees(graph).values()).count(0) > 1
