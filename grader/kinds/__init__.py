"""Kinds of input: how each is built for student code, reduced and drawn.

Hypothesis strategies for them are in `grader.kinds.strategies`, which only freezing imports.
"""

from .compared import comparable_items, nested_tree
from .edge_list import edge_list
from .graph import graph, path_tree
from .grid import maze
from .in_a_row import game_state, marked_board
from .items import items
from .kind import Kind, Scene
from .knights import knight_range, knight_tour
from .matrix import adjacency_matrix
from .memo import memo
from .pegs import pegs
from .puzzles import coin_plan, coin_space, river
from .queens import queens_board, random_queens
from .reversi import reversi_player
from .search import search_problem
from .tiles import tile_estimates, tile_heuristic, tile_pair
from .tree import game_tree
from .walk import random_walk

__all__ = [
    "Kind",
    "Scene",
    "adjacency_matrix",
    "coin_plan",
    "coin_space",
    "comparable_items",
    "edge_list",
    "game_state",
    "game_tree",
    "graph",
    "items",
    "knight_range",
    "knight_tour",
    "marked_board",
    "maze",
    "memo",
    "nested_tree",
    "path_tree",
    "pegs",
    "queens_board",
    "random_queens",
    "random_walk",
    "reversi_player",
    "river",
    "search_problem",
    "tile_estimates",
    "tile_heuristic",
    "tile_pair",
]
