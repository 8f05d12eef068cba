from collections.abc import Collection
from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.text import in_order

Node = int | str
Parts = Collection[Collection[Node]]

exercise = Exercise(title="Representing and measuring a graph", topic="Graphs")
whole, with_mode = kinds.graph("costs"), kinds.graph("costs", "other")

exercise.function("to_matrix", returns=list[list[int]], kind=whole).same_answer(
    "Each cell holds its edge's weight, or 0.", points=1
)
exercise.function(
    "to_lists", returns=dict[Node, dict[Node, int]], kind=kinds.adjacency_matrix()
).same_answer("Each node has just the edges of its row.", points=1)
exercise.function("degrees", returns=dict[Node, int], kind=with_mode).same_answer(
    "It counts the edges that the mode asks for.", points=1
)
exercise.function("strengths", returns=dict[Node, int], kind=with_mode).same_answer(
    "It sums the weights of the edges that the mode asks for.", points=1
)
exercise.function("distribution", returns=dict[int, float]).same_answer(
    "It gives the fraction of the nodes that have each value.", points=1, tolerance=1e-9
)

shape = list[set[Node]] | set[frozenset[Node]]
components = exercise.function("components", returns=shape, kind=whole)
strong_components = exercise.function("strong_components", returns=shape, kind=whole)


def unordered(answer: Parts) -> object:
    return sorted(repr(in_order(part)) for part in answer)


def require_same(graph: dict[Any, Any], answer: Parts, expected: Parts, reach: str) -> None:
    """`reach` says how the nodes of one set are related, with {} for "can" or "cannot"."""
    yours: dict[Node, Collection[Node]] = {}
    for part in sorted(answer, key=lambda part: repr(in_order(part))):
        if not part:
            raise Wrong("One of your sets is empty.")
        for node in in_order(part):
            if node not in graph or node in yours:
                why = "is in two of your sets" if node in yours else "is not a node"
                raise Wrong(f"{show(node)} {why}.", at={"node": node})
            yours[node] = part
    right = {node: part for part in expected for node in part}
    for u in graph:
        if u not in yours:
            raise Wrong(f"{show(u)} is in none of your sets.", at={"node": u})
    for u in graph:
        for v in in_order(set(yours[u]) ^ set(right[u])):
            put, can = ("together", "cannot") if v in yours[u] else ("apart", "can")
            raise Wrong(
                f"You put {show(u)} and {show(v)} {put}, but {reach.format(can)}.", at={"node": v}
            )


@components.answer(points=2, alike=unordered)
def joined(graph: dict[Any, Any], answer: Parts, expected: Parts) -> None:
    """Nodes share a set just when a path joins them, whichever way its edges point."""
    require_same(graph, answer, expected, "they {} be joined by following edges either way")


@strong_components.answer(points=3, alike=unordered)
def mutual(graph: dict[Any, Any], answer: Parts, expected: Parts) -> None:
    """Nodes share a set just when each can reach the other."""
    require_same(graph, answer, expected, "you {} go from one to the other and back again")
