"""Hypothesis strategies for the ready kinds.

Each draws a size and a style, and then builds a structure to match. Drawing it piece by piece
gives mostly trivial inputs: graphs with no two-hop path, and trees where nothing is pruned.
"""

from .basic import built, numbers
from .selections import items

__all__ = ["built", "items", "numbers"]
