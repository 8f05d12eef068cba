def bfs(graph: dict, start) -> list:
    """Return the nodes reachable from start, in breadth-first order."""
    raise NotImplementedError


def dfs(graph: dict, start) -> list:
    """Return the nodes reachable from start, in depth-first order."""
    raise NotImplementedError
