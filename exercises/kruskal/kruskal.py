def kruskal(nodes: list, edges: list[tuple]) -> list[tuple]:
    """Return the (u, v, weight) edges of a minimum spanning forest, lightest first."""
    raise NotImplementedError
