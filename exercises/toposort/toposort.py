def in_degrees(graph: dict) -> dict:
    """Return {node: the number of edges that point to it}."""
    raise NotImplementedError


def toposort(graph: dict) -> list | None:
    """Return the nodes so that every edge points forwards, or None if there is a cycle."""
    raise NotImplementedError
