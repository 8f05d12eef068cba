from random import Random
from typing import Any

from hypothesis import strategies as st

from grader import Cases
from grader.kinds import strategies
from grader.kinds.strategies import graph_features

from .solution import Graph, degrees, strengths, to_matrix

MODES = ("in", "out", "all")
MEASURES, PIECES = "degrees strengths", "components strong_components"


def sparse(random: Random, size: int) -> Graph:
    """Some edges are dropped, so that no node is sure to reach the rest."""
    number = strategies.numbers(random, 1000, -1000)
    graph, _ = strategies.random_graph(random, "costs", size, weight=lambda: number() or 1)
    kept = random.choice([0.5, 0.8, 1, 1])
    return {u: {v: w for v, w in out.items() if random.random() < kept} for u, out in graph.items()}


def graphs(most: int) -> st.SearchStrategy[Graph]:
    return strategies.built(lambda random: sparse(random, random.randint(1, most)))


def as_matrix(graph: Graph) -> tuple[list[Any], list[list[int]]]:
    return list(graph), to_matrix(graph)


def measured(random: Random) -> dict[Any, int]:
    graph = sparse(random, random.randint(1, 9))
    return random.choice([degrees, strengths])(graph, random.choice(MODES))


cases = Cases()
example: Graph = {"A": {"B": 5, "C": 2}, "B": {"C": 3}, "C": {"D": 6}, "D": {}}
largest = sparse(Random(1), 60)

cases.add("to_matrix", example, public=True)
cases.draw("to_matrix", graphs(5), count=60)
cases.add("to_matrix", largest, large=True)

cases.add("to_lists", ["y", "x"], [[0, -4], [0, 0]], public=True)
cases.draw("to_lists", calls=graphs(5).map(as_matrix), count=60)
cases.add("to_lists", *as_matrix(largest), large=True)

for mode in MODES:
    cases.add(MEASURES, example, mode, public=True)
    cases.add(MEASURES, {0: {0: 1000, 1: -1000}, 1: {0: 1000}}, mode)
    cases.add(MEASURES, largest, mode, large=True)
cases.draw(MEASURES, graphs(5), st.sampled_from(MODES), count=100)

cases.add("distribution", degrees(example, "all"), public=True)
cases.draw("distribution", strategies.built(measured), count=50)
cases.add("distribution", degrees(largest, "all"), large=True)

cases.add(PIECES, {1: {2: 1}, 2: {1: 1}, 3: {2: 1}, 4: {}}, public=True)
cases.draw("components", graphs(8), count=200)
cases.draw("strong_components", graphs(8), count=400)
cases.add(PIECES, largest, large=True)
cases.add(PIECES, {u: {(u + 1) % 60: 1} for u in range(60)}, large=True)
cases.add(PIECES, strategies.layered_graph(Random(0), "costs", 29, 2)[0], large=True)

cases.feature(f"to_matrix {MEASURES} {PIECES}")(graph_features.self_loop)
cases.feature(PIECES)(graph_features.cycle)
cases.feature(PIECES)(graph_features.false_label)


@cases.feature(f"to_matrix {MEASURES} {PIECES}")
def negative(graph: Graph) -> bool:
    """a negative weight"""
    return any(weight < 0 for out in graph.values() for weight in out.values())


@cases.feature(f"{MEASURES} {PIECES}")
def isolated(graph: Graph) -> bool:
    """a node with no edges"""
    return 0 in degrees(graph, "all").values()


@cases.feature(MEASURES)
def each_way(graph: Graph) -> bool:
    """two nodes with an edge each way"""
    return any(u != v and u in graph[v] for u in graph for v in graph[u])
