"""Undirected graphs as lists of edges."""

from random import Random

from hypothesis import strategies as st

from grader.kinds.graph import Edge, Node, edges_of

from .basic import Span, built
from .graphs import random_graph


def edge_lists(
    *, nodes: Span, weight: Span = (-(10**12), 10**12)
) -> st.SearchStrategy[tuple[list[Node], list[Edge]]]:
    """(nodes, edges), in no order, with either end of an edge first."""

    def make(random: Random) -> tuple[list[Node], list[Edge]]:
        size = random.randint(*nodes)
        graph, _ = random_graph(random, "pairs", size, shape="undirected", weight=weight)
        once = [(u, v, w) for u, v, w in edges_of(graph) if str(u) <= str(v)]
        edges = [random.choice([(u, v, w), (v, u, w)]) for u, v, w in once]
        return list(graph), random.sample(edges, len(edges))

    return built(make)
