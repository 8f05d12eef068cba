"""Kinds of input: how each is built for student code, reduced and drawn.

Hypothesis strategies for them are in `grader.kinds.strategies`, which only freezing imports.
"""

from .compared import comparable_items, nested_tree
from .edge_list import edge_list
from .graph import graph, path_tree
from .grid import maze
from .items import items
from .kind import Kind, Scene
from .matrix import adjacency_matrix
from .memo import memo
from .pegs import pegs
from .search import search_problem
from .tree import game_tree
from .walk import random_walk

__all__ = [
    "Kind",
    "Scene",
    "adjacency_matrix",
    "comparable_items",
    "edge_list",
    "game_tree",
    "graph",
    "items",
    "maze",
    "memo",
    "nested_tree",
    "path_tree",
    "pegs",
    "random_walk",
    "search_problem",
]
