import math
from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies
from grader.kinds.strategies import graph_features

FRONTIER = "heap"
HEAVIEST = 10**12
Graph = dict[Any, list[tuple[Any, int]]]
Table = dict[Any, Any]


def ever_closer(size: int) -> tuple[Graph, int]:
    """Every edge improves on its target's distance, so that the frontier fills with old entries."""
    return {
        u: [(v, 1 if v == u + 1 else 2 * (size - u) + v % 3) for v in range(u + 1, size)]
        for u in range(size)
    }, 0


def contested(random: Random) -> tuple[Graph, Any]:
    """Weights of very different sizes, so that the first way to a node is seldom the best."""
    weights = random.choice([[0, 0, 1, 4], [1, 1, 2, 9, 20], [0, 1, HEAVIEST - 1, HEAVIEST]])
    size = random.randint(4, 10)
    return strategies.random_graph(random, "pairs", size, weight=lambda: random.choice(weights))


def path_query(random: Random, size: int, reach_back: int, unreachable: int) -> tuple[Any, ...]:
    nodes = strategies.labels(random, size + unreachable)
    prev = dict.fromkeys(random.sample(nodes, len(nodes)))
    for i in range(1, size):
        prev[nodes[i]] = nodes[random.randrange(max(0, i - reach_back), i)]
    deepest = size > 20 or random.random() < 0.4
    return prev, nodes[0], nodes[size - 1] if deepest else random.choice(nodes)


def short_path_query(random: Random) -> tuple[Any, ...]:
    return path_query(random, random.randint(1, 6), random.randint(1, 2), random.randint(0, 2))


cases = Cases()
example = {"s": [("a", 4), ("b", 1)], "a": [], "b": [("a", 2)], "z": [("s", 1)]}
cases.add("dijkstra", example, "s", public=True)
cases.add("dijkstra", {0: []}, 0, public=True)
cases.add("dijkstra", {"": [("", 0)]}, "")
cases.draw("dijkstra", calls=strategies.graphs("pairs", nodes=(2, 7)), count=160)
cases.draw("dijkstra", calls=strategies.built(contested), count=50)
cases.draw("dijkstra", calls=strategies.graphs("pairs", nodes=(12, 30)), count=6)
cases.add("dijkstra", *ever_closer(14))
longest = strategies.layered_graph(Random(0), "pairs", 299, 1, weight=(HEAVIEST - 1, HEAVIEST))
cases.add("dijkstra", *longest, large=True)
all_tied = strategies.layered_graph(Random(0), "pairs", 26, 2, weight=(1, 1))
cases.add("dijkstra", *all_tied, large=True)

cases.add("reconstruct_path", {"s": None, "a": "b", "b": "s", "z": None}, "s", "a", public=True)
for first, second in [(0, 1), (1, 0), ("", "ab"), ("ab", ""), (-1, 300), (300, -1)]:
    cases.add("reconstruct_path", {first: None, second: first}, first, second)
    cases.add("reconstruct_path", {first: None, second: None}, first, second)
    cases.add("reconstruct_path", {first: None, second: first}, first, first)
cases.draw("reconstruct_path", calls=strategies.built(short_path_query), count=50)
cases.add("reconstruct_path", *path_query(Random(0), 300, 1, 0), large=True)

if FRONTIER == "heap":

    @cases.growth("dijkstra", grows="nodes", size=100)
    def wider(size: int, random: Random) -> tuple[Graph, Any]:
        return strategies.wide_graph(random, "pairs", size)

else:

    @cases.growth("dijkstra", grows="edges", size=200)
    def denser(size: int, random: Random) -> tuple[Graph, Any]:
        return ever_closer(math.isqrt(2 * size))


for feature in (*graph_features.OF_LABELS, *graph_features.OF_WEIGHTS):
    cases.feature("dijkstra")(feature)
for feature in (graph_features.self_loop, graph_features.repeated_edge, graph_features.cycle):
    cases.feature("dijkstra")(feature)


@cases.feature("dijkstra")
def unreachable(expected: tuple[Table, Table]) -> bool:
    """an unreachable node"""
    return math.inf in expected[0].values()


@cases.feature("dijkstra")
def tie(expected: tuple[Table, Table]) -> bool:
    """two nodes at the same distance"""
    finite = [distance for distance in expected[0].values() if distance < math.inf]
    return len(set(finite)) < len(finite)


@cases.feature("dijkstra")
def improved(graph: Graph, expected: tuple[Table, Table]) -> bool:
    """a node that is first seen by a longer way than its shortest"""
    dist, prev = expected
    return any(
        prev[v] is not None and dist[u] <= dist[prev[v]] and dist[u] + weight > dist[v]
        for u in graph
        for v, weight in graph[u]
    )


@cases.feature("reconstruct_path")
def no_path(expected: list[Any]) -> bool:
    """an unreachable target"""
    return not expected


@cases.feature("reconstruct_path")
def already_there(source: Any, target: Any) -> bool:
    """a target that is the source"""
    return bool(source == target)


@cases.feature("reconstruct_path")
def false_label(expected: list[Any]) -> bool:
    """a node called 0 or the empty string on the path"""
    return not all(expected)


@cases.feature("reconstruct_path")
def long_label(prev: Table) -> bool:
    """a label of several letters or a large number, whose equal copies are different objects"""
    return graph_features.long_label(prev)
