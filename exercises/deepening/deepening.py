from typing import Any


def depth_limited(problem: Any, limit: int) -> list[Any] | str | None:
    """Return the actions to the first goal found; or "cutoff"; or None."""
    raise NotImplementedError


def iterative_deepening(problem: Any) -> list[Any] | None:
    """Return a shortest list of actions to a goal, or None if there is none."""
    raise NotImplementedError
