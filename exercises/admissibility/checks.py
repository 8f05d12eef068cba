import math
from typing import Any

from grader import Exercise, Wrong, kinds, show

Table = dict[Any, Any]

exercise = Exercise(title="Admissible and consistent heuristics", topic="Informed and local search")
kind = kinds.graph("costs", "nodes", "estimates")
overestimated = exercise.function("overestimated", returns=set, kind=kind)
is_admissible = exercise.function("is_admissible", returns=bool, kind=kind)
is_consistent = exercise.function("is_consistent", returns=bool, kind=kind)


def estimate_and_cost(node: Any, h: Table, true: Table) -> str:
    if true[node] == math.inf:
        return f"no goal can be reached from {show(node)}, so no estimate is too high for it"
    relation = "exceeds" if h[node] > true[node] else "does not exceed"
    return f"h[{show(node)}] = {h[node]} {relation} its true cost of {true[node]}"


@overestimated.answer(points=3, alike=lambda answer: sorted(map(repr, answer)))
def nodes(graph: Table, h: Table, answer: set[Any], expected: set[Any], facts: Table) -> None:
    """It returns just the nodes whose estimate exceeds their true cost."""
    for stranger in sorted(map(show, answer - graph.keys())):
        raise Wrong(f"You included {stranger}, which is not a node.")
    for node in graph:
        if (node in answer) != (node in expected):
            did = "included" if node in answer else "left out"
            text = f"You {did} {show(node)}, but {estimate_and_cost(node, h, facts)}."
            raise Wrong(text, at={"node": node})


@is_admissible.answer(points=2)
def admissible(h: Table, answer: bool, expected: bool, facts: Table) -> None:
    """It returns whether no estimate exceeds its node's true cost."""
    if expected and not answer:
        raise Wrong(
            "You returned False, but no estimate exceeds its node's true cost. "
            f"The true costs are {show(facts, 160)}."
        )
    if answer and not expected:
        node = max(h, key=lambda node: h[node] - facts[node])
        text = f"You returned True, but {estimate_and_cost(node, h, facts)}."
        raise Wrong(text, at={"node": node})


@is_consistent.answer(points=2)
def consistent(graph: Table, h: Table, answer: bool, expected: bool, facts: Table) -> None:
    """It returns whether h is 0 at every goal, and h[u] <= cost + h[v] on every edge."""
    if answer == expected:
        return
    if expected:
        raise Wrong(
            "You returned False, but h is 0 at every goal, and falls along no edge by more than "
            "that edge's cost."
        )
    if "node" in facts:
        goal = facts["node"]
        raise Wrong(f"You returned True, but h is {h[goal]} at the goal {show(goal)}.", at=facts)
    u, v = facts["edge"]
    raise Wrong(
        f"You returned True, but on the edge from {show(u)} to {show(v)}, h falls from {h[u]} to "
        f"{h[v]}, which is more than the edge's cost of {graph[u][v]}.",
        at=facts,
    )


for function in (overestimated, is_admissible, is_consistent):
    function.cost("It takes polynomial time, and so finishes on 40 nodes.", points=1)
