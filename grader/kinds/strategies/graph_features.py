"""Features that any exercise on a `graph` can name, as in `cases.feature("bfs")(self_loop)`."""

import graphlib
from typing import Any

from grader.kinds.graph import edges_of

Graph = dict[Any, Any]
_SHARED_INTS = range(-5, 257)


def self_loop(graph: Graph) -> bool:
    """an edge from a node to itself"""
    return any(u == v for u, v, _ in edges_of(graph))


def repeated_edge(graph: Graph) -> bool:
    """two edges that join the same pair of nodes"""
    pairs = [(u, v) for u, v, _ in edges_of(graph)]
    return len(set(pairs)) < len(pairs)


def _cyclic(pairs: list[tuple[Any, Any]]) -> bool:
    sorter: graphlib.TopologicalSorter[Any] = graphlib.TopologicalSorter()
    for u, v in pairs:
        sorter.add(v, u)
    try:
        sorter.prepare()
    except graphlib.CycleError:
        return True
    return False


def cycle(graph: Graph) -> bool:
    """a cycle"""
    return _cyclic([(u, v) for u, v, _ in edges_of(graph)])


def zero_edge(graph: Graph) -> bool:
    """an edge that costs 0"""
    return any(weight == 0 for *_, weight in edges_of(graph))


def zero_cycle(graph: Graph) -> bool:
    """a cycle that costs 0"""
    return _cyclic([(u, v) for u, v, weight in edges_of(graph) if weight == 0])


def huge_weight(graph: Graph) -> bool:
    """an edge that costs 10**9 or more"""
    return any(weight >= 10**9 for *_, weight in edges_of(graph))


def false_label(graph: Graph) -> bool:
    """a node called 0 or the empty string"""
    return not all(graph)


def negative_label(graph: Graph) -> bool:
    """a node that is a negative int"""
    return any(isinstance(node, int) and node < 0 for node in graph)


def text_labels(graph: Graph) -> bool:
    """nodes that are strings"""
    return any(isinstance(node, str) for node in graph)


def long_label(graph: Graph) -> bool:
    """a label of several letters or a large number, whose equal copies are different objects"""
    return any(len(n) > 1 if isinstance(n, str) else n not in _SHARED_INTS for n in graph)


OF_LABELS = (false_label, negative_label, text_labels, long_label)
OF_WEIGHTS = (zero_edge, zero_cycle, huge_weight)
