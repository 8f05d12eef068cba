"""Hypothesis strategies for the ready kinds.

Each draws a size and a style, and then builds a structure to match. Drawing it piece by piece
gives mostly trivial inputs: graphs with no two-hop path, and trees where nothing is pruned.
"""

from .basic import built, numbers
from .graphs import complete_graph, graphs, labels, layered_graph, random_graph, wide_graph
from .selections import items

__all__ = [
    "built",
    "complete_graph",
    "graphs",
    "items",
    "labels",
    "layered_graph",
    "numbers",
    "random_graph",
    "wide_graph",
]
