import math
from random import Random
from typing import Any

from hypothesis import strategies as st

from grader import Cases
from grader.kinds import strategies
from grader.kinds.graph import edges_of
from grader.kinds.strategies import graph_features

from .solution import Edges, Table, distances

HEAVIEST = 10**12
WEIGHTS = (-HEAVIEST, HEAVIEST)


def last_reached(graph: Edges, source: Any) -> Any:
    while graph[source]:
        source = graph[source][0][0]
    return source


def dag_query(random: Random) -> tuple[Edges, Any, Any]:
    size = random.randint(1, 8)
    graph, source = strategies.random_graph(random, "pairs", size, shape="dag", weight=WEIGHTS)
    return graph, source, random.choice([last_reached(graph, source), random.choice(list(graph))])


def cyclic(random: Random, most: int) -> tuple[Edges, Any]:
    """Adding a difference of heights to each weight makes some negative, but no cycle. Then one
    edge may be lowered, which can tip a cycle below 0."""
    size = random.randint(1, most)
    if random.random() < 0.3:
        return strategies.random_graph(random, "pairs", size, weight=WEIGHTS)
    graph, source = strategies.random_graph(random, "pairs", size, weight=(0, 5))
    height = {node: random.randint(0, 6) for node in graph}
    graph = {u: [(v, w + height[u] - height[v]) for v, w in graph[u]] for u in graph}
    out = graph[random.choice(list(graph))]
    if out and random.random() < 0.5:
        out[0] = out[0][0], out[0][1] - random.randint(1, 6)
    return graph, source


def cycle_apart(random: Random) -> tuple[Edges, Any]:
    """A negative cycle, which leads into the graph but cannot be reached from it."""
    graph, source = cyclic(random, 4)
    apart = "apart" if isinstance(source, str) else 10**6
    return {**graph, apart: [(apart, -1), (source, 0)]}, source


def ring(size: int, total: int) -> Edges:
    """Listed against its direction, so that every pass over the edges gains one node."""
    closing = total + size - 1
    return {u: [(u + 1, -1) if u + 1 < size else (0, closing)] for u in reversed(range(size))}


cases = Cases()
cases.add(
    "dag_distance", {"s": [("t", 2), ("a", 5)], "a": [("t", -4)], "t": []}, "s", "t", public=True
)
cases.draw("dag_distance", calls=strategies.built(dag_query), count=400)
for width, depth, weight in [(1, 300, (HEAVIEST - 1, HEAVIEST)), (2, 40, (0, 0))]:
    graph, source = strategies.layered_graph(Random(0), "pairs", depth, width, weight=weight)
    cases.add("dag_distance", graph, source, last_reached(graph, source), large=True)

cases.add("layers", {"s": [("a", 4), ("b", 1)], "b": [("a", 2)], "a": []}, "s", 2, public=True)
small = st.tuples(strategies.built(lambda random: cyclic(random, 5)), st.integers(0, 6))
cases.draw("layers", calls=small.map(lambda call: (*call[0], call[1])), count=150)
cases.add("layers", {1: [(1, -HEAVIEST), (2, HEAVIEST)], 2: [(1, -1), (2, 0)]}, 1, 40, large=True)
cases.add("layers", ring(40, -1), 0, 12, large=True)

cases.add("distances", {1: [(2, 3)], 2: [(1, -3)], 3: [(3, -1)]}, 1, public=True)
cases.add("distances", {1: [(2, 3)], 2: [(1, -4)]}, 1, public=True)
cases.draw("distances", calls=strategies.built(lambda random: cyclic(random, 7)), count=400)
cases.draw("distances", calls=strategies.built(cycle_apart), count=20)
for total in (0, -1):
    cases.add("distances", ring(40, total), 0, large=True)
    for size in range(1, 7):
        cases.add("distances", ring(size, total), 0)
cases.add("distances", {0: [(1, HEAVIEST)], 1: [(0, -HEAVIEST)], 2: [(2, -HEAVIEST)]}, 0)
crowded = {u: [((u + step) % 40, step * step) for step in range(1, 6)] for u in range(40)}
cases.add("distances", crowded, 0, large=True)


@cases.growth("dag_distance", grows="nodes", size=125)
def deeper(size: int, random: Random) -> tuple[Edges, int, int]:
    """Eight nodes to a layer, each with two edges to the next, and listed in no order."""
    edges = {
        u: [(min(size - 1, u // 8 * 8 + 8 + (u + side) % 8), u % 7 - 3 * side) for side in (0, 1)]
        for u in range(size - 1)
    }
    return {u: edges.get(u, []) for u in random.sample(range(size), size)}, 0, size - 1


ALL = "dag_distance layers distances"
for feature in (graph_features.repeated_edge, graph_features.zero_edge, *graph_features.OF_LABELS):
    cases.feature(ALL)(feature)
cases.feature("layers distances")(graph_features.self_loop)


@cases.feature(ALL)
def negative(graph: Edges) -> bool:
    """a negative weight"""
    return any(weight < 0 for *_, weight in edges_of(graph))


@cases.feature("dag_distance")
def no_way(expected: float) -> bool:
    """a target that cannot be reached"""
    return expected == math.inf


@cases.feature("distances")
def cycle_out_of_reach(graph: Edges, expected: Table | None) -> bool:
    """a negative cycle that the source cannot reach"""
    return expected is not None and any(distances(graph, node) is None for node in graph)
