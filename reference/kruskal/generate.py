from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies

from .solution import Edge

Input = tuple[list[Any], list[Edge]]
HEAVIEST = 10**12

cases = Cases()
cases.add("kruskal", [], [], public=True)
cases.add("kruskal", list("ABC"), [("A", "B", 4), ("B", "C", 1), ("C", "A", 2)], public=True)
cases.add("kruskal", [1, 2, 3, 4, 5], [(1, 2, 7), (3, 4, -1), (2, 1, 5), (5, 5, 0)], public=True)
cases.draw("kruskal", calls=strategies.edge_lists(nodes=(1, 8)), count=150)
cases.draw("kruskal", calls=strategies.edge_lists(nodes=(6, 14), weight=(1, 30)), count=30)
cases.add("kruskal", [0, 1, 2], [(0, 1, HEAVIEST), (1, 2, -HEAVIEST), (2, 0, HEAVIEST - 1)])
crowd = [(u, v, 1 + (u * v) % 7) for u in range(1, 100) for v in range(u)]
cases.add("kruskal", list(range(101)), [*crowd, *crowd[:49], (100, 7, 8)], large=True)


@cases.growth("kruskal", grows="nodes", size=125)
def one_growing_tree(size: int, random: Random) -> Input:
    """Each edge adds a node to one tree. Whether a union hangs the first root from the second or
    the larger label from the smaller, half of them make that tree deeper."""
    nodes = sorted(range(-(size // 2), size - size // 2), key=abs)
    edges = [(0, v, i) if i % 4 < 2 else (v, 0, i) for i, v in enumerate(nodes[1:])]
    return nodes, edges[::-1]


@cases.feature("kruskal")
def pieces(nodes: list[Any], expected: list[Edge]) -> bool:
    """a graph in several pieces"""
    return len(expected) < len(nodes) - 1


@cases.feature("kruskal")
def tie(edges: list[Edge]) -> bool:
    """two edges of equal weight"""
    return len({weight for *_, weight in edges}) < len(edges)


@cases.feature("kruskal")
def parallel(edges: list[Edge]) -> bool:
    """two edges that join the same pair of nodes"""
    return len({frozenset(edge[:2]) for edge in edges}) < len(edges)


@cases.feature("kruskal")
def self_loop(edges: list[Edge]) -> bool:
    """an edge from a node to itself"""
    return any(u == v for u, v, _ in edges)


@cases.feature("kruskal")
def negative(edges: list[Edge]) -> bool:
    """a negative weight"""
    return any(weight < 0 for *_, weight in edges)


@cases.feature("kruskal")
def zero(edges: list[Edge]) -> bool:
    """a weight of 0"""
    return any(weight == 0 for *_, weight in edges)


@cases.feature("kruskal")
def false_label(nodes: list[Any]) -> bool:
    """a node called 0 or the empty string"""
    return not all(nodes)
