import itertools
from collections.abc import Iterator
from typing import Any

from grader import Explain
from grader.kinds.search import Problem

explain = Explain()


def paths(problem: Problem, path: list[Any], limit: int) -> Iterator[list[Any]]:
    """The current path at each expansion, were there no goal."""
    if len(path) <= limit:
        yield path
        for child in problem["edges"][path[-1]]:
            if child not in path:
                yield from paths(problem, [*path, child], limit)


def steps(problem: Problem, limits: Any, count: int) -> list[dict[str, Any]]:
    if "edges" not in problem:
        return []
    rows = (
        {"show": {"Limit": limit, "Current path": path[:-1]}, "next": path[-1:]}
        for limit in limits
        for path in paths(problem, [problem["start"]], limit)
    )
    return [*itertools.islice(rows, count), {"next": [], "note": "The search is over."}]


@explain.states("depth_limited")
def one_limit(problem: Problem, limit: int, expected_trace: list[Any]) -> list[dict[str, Any]]:
    return steps(problem, [limit], len(expected_trace))


@explain.states("iterative_deepening")
def every_limit(problem: Problem, expected_trace: list[Any]) -> list[dict[str, Any]]:
    return steps(problem, itertools.count(), len(expected_trace))
