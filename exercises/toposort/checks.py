from typing import Any

from grader import Exercise, Wrong, kinds, show

Graph = dict[Any, list[Any]]
Order = list[int | str] | None

exercise = Exercise(title="Topological order", topic="Graphs", banned=["graphlib"])
in_degrees = exercise.function("in_degrees", returns=dict[object, int], kind=kinds.graph("lists"))
toposort = exercise.function("toposort", returns=Order, kind=kinds.graph("lists"))

in_degrees.same_answer("It counts the edges that point to each node.", points=2)


def defects(graph: Graph, answer: Order) -> object:
    """Orders that differ only by ties hold the same nodes, and point the same ways."""
    if answer is None:
        return None
    place = {node: step for step, node in enumerate(answer)}
    edges = [(u, v) for u in graph if u in place for v in graph[u] if v in place]
    return sorted(map(repr, answer)), {place[u] < place[v] for u, v in edges}


@toposort.answer(points=4, alike=defects)
def order(graph: Graph, answer: Order, expected: Order) -> None:
    """Where there is no cycle, it lists every node once, and every edge points forwards."""
    if expected is None:
        return
    if answer is None:
        raise Wrong("You returned None, but this graph has no cycle.")
    place: dict[Any, int] = {}
    for step, node in enumerate(answer):
        if node not in graph or node in place:
            why = "for the second time" if node in place else "which is not a node"
            raise Wrong(f"Your order has {show(node)}, {why}.", at={"step": step, "node": node})
        place[node] = step
    for node in graph:
        if node not in place:
            raise Wrong(f"Your order lacks {show(node)}.", at={"step": len(answer), "node": node})
    backwards = [(u, v) for u in graph for v in graph[u] if place[u] > place[v]]
    if backwards:
        u, v = min(backwards, key=lambda edge: place[edge[1]])
        raise Wrong(
            f"You put {show(v)} before {show(u)}, but an edge goes from {show(u)} to {show(v)}.",
            at={"step": place[v], "edge": (u, v)},
        )


@toposort.answer(points=2, alike=defects)
def cycle(answer: Order, expected: Order, facts: list[Any]) -> None:
    """It returns None when there is a cycle, and only then."""
    if answer is None and expected is not None:
        raise Wrong("You returned None, but this graph has no cycle.")
    if answer is not None and expected is None:
        loop = " → ".join(map(show, facts)) if len(facts) <= 12 else f"through {show(facts[0])}"
        raise Wrong(
            f"The graph has the cycle {loop}, so the answer is None. You returned {show(answer)}.",
            at={"edge": (facts[0], facts[1])},
        )


toposort.cost("It takes O(V + E) steps.", points=2)
