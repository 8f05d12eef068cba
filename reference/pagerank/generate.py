from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies
from grader.kinds.strategies import graph_features

from .solution import Graph

ALL = "step pagerank surf"


def web(random: Random, size: int) -> Graph:
    graph, _ = strategies.random_graph(random, "lists", size)
    return {page: list(dict.fromkeys(links)) for page, links in graph.items()}


def one_step(random: Random) -> tuple[Any, ...]:
    graph = web(random, random.randint(1, 5))
    ranks = random.choice(
        [
            dict.fromkeys(graph, 1),
            dict.fromkeys(graph, 1 / len(graph)),
            {page: random.randint(0, 8) for page in graph},
            {page: random.randint(0, 8) / 8 for page in random.sample(list(graph), len(graph))},
        ]
    )
    return graph, ranks, random.choice([0.0, 0.5, 0.5, 0.85, 0.85, 1.0])


def to_rank(random: Random) -> tuple[Graph, float]:
    return web(random, random.randint(2, 5)), random.choice([0.0, 0.25, 0.5, 0.5, 0.7, 0.85])


def a_walk(random: Random) -> tuple[Any, ...]:
    graph = web(random, random.randint(1, 5))
    damping = random.choice([0.0, 0.5, 0.5, 0.85, 0.85, 1.0])
    return graph, damping, random.choice(list(graph)), random.randint(0, 10), random.randrange(100)


cases = Cases()
example = {"A": ["B", "C", "D"], "B": ["C", "D"], "C": ["A"], "D": ["A", "C"]}
largest = web(Random(3), 50)

cases.add("step", example, dict.fromkeys(example, 1), 1.0, public=True)
cases.add("step", {1: [2], 2: []}, {1: 0.5, 2: 0.5}, 0.5, public=True)
cases.draw("step", calls=strategies.built(one_step), count=150)
cases.add("step", largest, dict.fromkeys(largest, 1000), 0.85, large=True)

cases.add("pagerank", {1: [2], 2: []}, 0.5, public=True)
cases.add("pagerank", {0: []}, 0.85)
cases.add("pagerank", {"": [""]}, 0.85)
cases.draw("pagerank", calls=strategies.built(to_rank), count=50)
cases.add("pagerank", largest, 0.5, large=True)
# Rank swings round a closed loop, and seeps out of a clique, as slowly as `damping` allows.
cases.add("pagerank", {1: [2], 2: [3], 3: [2]}, 0.95, public=True)
cases.add("pagerank", {1: [1, 2, 3], 2: [1, 2, 3], 3: [1, 2, 3, 4], 4: [4]}, 0.95)

cases.add("surf", example, 0.85, "A", 5, 1, public=True)
cases.draw("surf", calls=strategies.built(a_walk), count=120)
cases.add("surf", largest, 0.85, next(iter(largest)), 300, 7, large=True)

cases.feature(ALL)(graph_features.self_loop)
cases.feature(ALL)(graph_features.false_label)


@cases.feature(ALL)
def dangling(graph: Graph) -> bool:
    """a dangling page"""
    return not all(graph.values())


@cases.feature(ALL)
def unlinked(graph: Graph) -> bool:
    """a page that nothing links to"""
    return len({link for links in graph.values() for link in links}) < len(graph)


@cases.feature("step")
def other_total(ranks: dict[Any, float]) -> bool:
    """ranks that do not add up to 1"""
    return abs(sum(ranks.values()) - 1) > 1e-9
