def overestimated(graph: dict, goals: set, h: dict) -> set:
    """Return the set of nodes whose estimate exceeds their true cost."""
    raise NotImplementedError


def is_admissible(graph: dict, goals: set, h: dict) -> bool:
    """Return whether no estimate exceeds its node's true cost."""
    raise NotImplementedError


def is_consistent(graph: dict, goals: set, h: dict) -> bool:
    """Return whether h is 0 at every goal, and falls along no edge by more than its cost."""
    raise NotImplementedError
