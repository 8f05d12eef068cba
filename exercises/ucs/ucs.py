from typing import Any


def ucs(problem: Any) -> tuple[list[Any], int] | None:
    """Return (path, cost) for a cheapest path to a goal, or None if there is none."""
    raise NotImplementedError
