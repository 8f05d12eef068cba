"""A weighted graph, given as a list of nodes and an adjacency matrix with 0 for no edge."""

from collections.abc import Iterator
from typing import Any

from .graph import Node
from .kind import Args, Kind
from .pictures import lazily
from .plain import replaced, shorter, smaller_ints


def _smaller(nodes: list[Node], matrix: list[list[int]]) -> Iterator[Args]:
    for kept in filter(None, shorter(list(range(len(nodes))))):
        yield [nodes[i] for i in kept], [[matrix[i][j] for j in kept] for i in kept]
    names: list[Any] = list(range(1, len(nodes) + 1))
    yield names, matrix
    for i, row in enumerate(matrix):
        for j, weight in enumerate(row):
            for less in smaller_ints(weight):
                yield nodes, replaced(matrix, i, replaced(row, j, less))


def adjacency_matrix() -> Kind:
    """For `f(nodes, matrix)`."""
    return Kind(smaller=_smaller, draw=lazily("graph", function="draw_matrix"))
