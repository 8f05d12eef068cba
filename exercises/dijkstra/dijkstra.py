def dijkstra(graph, source) -> tuple[dict, dict]:
    """Return (dist, prev): each node's distance from source, and the node before it on the way."""
    raise NotImplementedError


def reconstruct_path(prev: dict, source, target) -> list:
    """Return the nodes from source to target, or [] if there is no way there."""
    raise NotImplementedError
