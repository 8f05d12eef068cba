def to_matrix(graph: dict) -> list[list[int]]:
    """Return the adjacency matrix, with rows and columns in the order of the keys."""
    raise NotImplementedError


def to_lists(nodes: list, matrix: list[list[int]]) -> dict:
    """Return {node: {neighbour: weight}}."""
    raise NotImplementedError


def degrees(graph: dict, mode: str) -> dict:
    """Return {node: its number of edges}. `mode` is "in", "out" or "all"."""
    raise NotImplementedError


def strengths(graph: dict, mode: str) -> dict:
    """Return {node: the total weight of its edges}. `mode` is "in", "out" or "all"."""
    raise NotImplementedError


def distribution(values: dict) -> dict[int, float]:
    """Return {value: the fraction of the nodes that have it}."""
    raise NotImplementedError


def components(graph: dict) -> list[set]:
    """Return the sets of nodes that are joined when edges may be followed either way."""
    raise NotImplementedError


def strong_components(graph: dict) -> list[set]:
    """Return the sets of nodes that can all reach one another along the arrows."""
    raise NotImplementedError
