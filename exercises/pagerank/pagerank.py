def step(graph: dict, ranks: dict, damping: float) -> dict:
    """Return the ranks after one step of power iteration. Their total does not change."""
    raise NotImplementedError


def pagerank(graph: dict, damping: float) -> dict:
    """Return {page: its PageRank}, adding up to 1, each to within 1e-6."""
    raise NotImplementedError


def surf(graph: dict, damping: float, start, moves: int, random) -> list:
    """Return the moves + 1 pages of a random surfer's walk, drawing only from `random`."""
    raise NotImplementedError
