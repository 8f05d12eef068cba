def dag_distance(graph, source, target) -> float:
    """Return the shortest distance in a graph without cycles. Ask for each node's edges once."""
    raise NotImplementedError


def layers(graph: dict, source, k: int) -> list[dict]:
    """Return, for i from 0 to k, {node: the least weight of a walk to it of at most i edges}."""
    raise NotImplementedError


def distances(graph: dict, source) -> dict | None:
    """Return {node: shortest distance}, or None if source can reach a negative cycle."""
    raise NotImplementedError
