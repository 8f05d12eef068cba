"""An undirected graph, given as a list of nodes and a list of (u, v, weight) edges."""

from collections.abc import Iterator

from .graph import Edge, Node, assemble, edges_of, graph
from .kind import Args, Kind
from .pictures import lazily
from .plain import shorter

_AS_PAIRS = graph("pairs")


def _listed(args: Args) -> Args:
    return list(args[0]), edges_of(args[0])


def _smaller(nodes: list[Node], edges: list[Edge]) -> Iterator[Args]:
    assert _AS_PAIRS.smaller
    # The graph's moves regroup the edges by node, which can hide a bug that their order shows.
    yield from ((nodes, fewer) for fewer in shorter(edges))
    ends = {end for edge in edges for end in edge[:2]}
    yield [node for node in nodes if node in ends], edges
    yield from map(_listed, _AS_PAIRS.smaller(assemble("pairs", nodes, edges)))


def _relabel(nodes: list[Node], edges: list[Edge]) -> Args:
    assert _AS_PAIRS.relabel
    names = dict(zip(nodes, _AS_PAIRS.relabel(assemble("pairs", nodes, []))[0], strict=True))
    return list(names.values()), [(names[u], names[v], weight) for u, v, weight in edges]


def edge_list() -> Kind:
    """For `f(nodes, edges)`."""
    return Kind(smaller=_smaller, relabel=_relabel, draw=lazily("graph", function="draw_edge_list"))
