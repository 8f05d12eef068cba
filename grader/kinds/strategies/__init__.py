"""Hypothesis strategies for the ready kinds.

Each draws a size and a style, and then builds a structure to match. Drawing it piece by piece
gives mostly trivial inputs: graphs with no two-hop path, and trees where nothing is pruned.
"""

from .basic import built, numbers
from .edge_lists import edge_lists
from .graphs import complete_graph, graphs, labels, layered_graph, random_graph, wide_graph
from .selections import items
from .sorting import comparable_items
from .trees import game_trees

__all__ = [
    "built",
    "comparable_items",
    "complete_graph",
    "edge_lists",
    "game_trees",
    "graphs",
    "items",
    "labels",
    "layered_graph",
    "numbers",
    "random_graph",
    "wide_graph",
]
