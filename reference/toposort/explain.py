import graphlib
from collections.abc import Iterator
from typing import Any

from grader import Explain

from .solution import Graph, in_degrees

explain = Explain()


@explain.facts("toposort")
def a_cycle(graph: Graph) -> list[Any]:
    """Its nodes in order, ending with the first again; [] if there is none."""
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return list(reversed(error.args[1]))  # graphlib reads the lists as predecessors.
    return []


@explain.states("toposort")
def peeling(graph: Graph, answer: list[Any] | None) -> Iterator[dict[str, Any]]:
    """A right run that breaks ties as the student did, for as long as their steps are legal."""
    waiting_for, order = in_degrees(graph), []
    while True:
        ready = [node for node, edges in waiting_for.items() if edges == 0]
        shown = {"Order so far": list(order), "Edges still pointing in": dict(waiting_for)}
        stuck = "Every node that is left waits for another, so there is a cycle."
        yield {"show": shown, "next": ready, "note": stuck if waiting_for and not ready else ""}
        if not ready:
            return
        theirs = [node for node in ready if (answer or [])[: len(order) + 1] == [*order, node]]
        order.append((theirs or ready)[0])
        del waiting_for[order[-1]]
        for neighbour in graph[order[-1]]:
            waiting_for[neighbour] -= 1
