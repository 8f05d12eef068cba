from collections.abc import Iterator
from typing import Any

from grader import Explain
from grader.runtime.inputs.chance import Chance

from .solution import Graph, surf

explain = Explain()


@explain.facts("surf")
def reasons(graph: Graph, damping: float, start: Any, moves: int, random: int) -> list[str]:
    """Why each move follows a link or teleports."""
    numbers, found = Chance(random), []
    for page in surf(graph, damping, start, moves, Chance(random))[:-1]:
        drawn, _ = numbers.random(), numbers.random()
        how = "follow a link" if drawn < damping else "teleport"
        found.append(
            f"{drawn:.3f} is drawn, which means {how}" if graph[page] else "the page is dangling"
        )
    return found


@explain.states("surf")
def walking(graph: Graph, expected: list[Any], facts: list[str]) -> Iterator[dict[str, Any]]:
    yield {"next": expected[:1], "note": "The walk begins at the start."}
    for move, reason in enumerate(facts):
        page = expected[move]
        shown = {"Page": page, "Its links": graph[page]}
        yield {"show": shown, "next": [expected[move + 1]], "note": f"Here {reason}."}
    yield {"next": []}
