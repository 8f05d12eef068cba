import math
from collections.abc import Iterator
from typing import Any

from grader import Explain

explain = Explain()


@explain.states("dijkstra")
def settling(
    graph: dict[Any, Any], source: Any, trace: list[Any], expected: Any
) -> Iterator[dict[str, Any]]:
    """A right run that breaks ties as the student did, for as long as their steps are legal."""
    true = expected[0]
    tentative = {**dict.fromkeys(graph, math.inf), source: 0}
    settled: list[Any] = []
    while True:
        waiting = [node for node in graph if node not in settled and true[node] < math.inf]
        nearest = min(map(true.get, waiting), default=None)
        ties = [node for node in waiting if true[node] == nearest]
        shown = {"Settled": list(settled), "Tentative distances": dict(tentative)}
        yield {"show": shown, "next": ties}
        if not ties:
            return
        theirs = [node for node in ties if trace[: len(settled) + 1] == [*settled, node]]
        u = min(theirs or ties, key=lambda node: (tentative[node], node))
        settled.append(u)
        for v, weight in graph[u]:
            tentative[v] = min(tentative[v], true[u] + weight)
