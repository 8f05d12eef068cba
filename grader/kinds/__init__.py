"""Kinds of input: how each is built for student code, reduced and drawn.

Hypothesis strategies for them are in `grader.kinds.strategies`, which only freezing imports.
"""

from .graph import graph, path_tree
from .items import items
from .kind import Kind, Scene
from .memo import memo
from .tree import game_tree

__all__ = ["Kind", "Scene", "game_tree", "graph", "items", "memo", "path_tree"]
