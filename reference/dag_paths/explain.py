from collections.abc import Iterator
from typing import Any

from grader import Explain

explain = Explain()


@explain.states("dag_distance")
def subproblems(
    graph: dict[Any, Any], trace: list[Any], expected_trace: list[Any]
) -> Iterator[dict[str, Any]]:
    """Follows the student's calls, for as long as each is for a new node."""
    asked: list[Any] = []
    while True:
        needed = [node for node in expected_trace if node not in asked]
        fresh = [node for node in graph if node not in asked]
        theirs = [node for node in fresh if trace[: len(asked) + 1] == [*asked, node]]
        shown = {"Asked for": list(asked), "Still needed": needed}
        yield {"show": shown, "next": list(dict.fromkeys(theirs + needed))}
        if not (theirs or needed):
            return
        asked.append((theirs or needed)[0])
