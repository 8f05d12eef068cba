from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.text import count, in_order

Table = dict[int | str, float]

exercise = Exercise(title="Shortest paths as dynamic programming", topic="Dynamic programming")
dag_distance = exercise.function(
    "dag_distance", returns=float, kind=kinds.graph("observed", "node", "node")
)
layers = exercise.function(
    "layers", returns=list[Table], kind=kinds.graph("pairs", "node", "other")
)
distances = exercise.function("distances", returns=Table | None, kind=kinds.graph("pairs", "node"))

dag_distance.same_answer("It returns the shortest distance, or math.inf.", points=2)


@dag_distance.trace(points=1, alike=lambda trace: sorted(map(repr, trace)))
def once_each(trace: list[Any], expected_trace: list[Any]) -> None:
    """It asks for the edges of each node that it needs, and of no node twice."""
    asked = set()
    for step, node in enumerate(trace):
        if repr(node) in asked:
            raise Wrong(
                f"You asked for the edges of {show(node)} a second time, so that subproblem is "
                "solved again.",
                at={"step": step, "node": node},
            )
        asked.add(repr(node))
    for node in expected_trace:
        if node not in trace:
            raise Wrong(
                f"You never asked for the edges of {show(node)}. With negative weights, the "
                "shortest path could go through it.",
                at={"step": len(trace), "node": node},
            )


dag_distance.cost("It takes O(V + E) steps.", points=1)


def require_table(answer: Table, expected: Table, where: str, what: str) -> None:
    for node in in_order(answer.keys() ^ expected.keys()):
        why = "is not a node" if node in answer else "is missing"
        raise Wrong(f"{where}, the key {show(node)} {why}.", at={"node": node})
    for node, distance in expected.items():
        if answer[node] != distance:
            raise Wrong(
                f"{where}, {show(node)} has {show(answer[node])}, but {what} is {show(distance)}.",
                at={"node": node},
            )


@layers.answer(points=3)
def by_edge_count(answer: list[Table], expected: list[Table]) -> None:
    """Dict number i holds the least weight of a walk of at most i edges to each node."""
    for i, (yours, right) in enumerate(zip(answer, expected, strict=False)):
        require_table(yours, right, f"In dict {i}", f"the best with at most {count(i, 'edge')}")
    if len(answer) != len(expected):
        raise Wrong(f"You returned {count(len(answer), 'dict')}, but k + 1 is {len(expected)}.")


@distances.answer(points=2)
def shortest(answer: Table | None, expected: Table | None) -> None:
    """Where no negative cycle can be reached, every distance is the shortest."""
    if expected is not None:
        negative_cycle(answer, expected)
        require_table(answer or {}, expected, "In your result", "its shortest distance")


@distances.answer(points=1)
def negative_cycle(answer: Table | None, expected: Table | None) -> None:
    """It returns None when the source can reach a negative cycle, and only then."""
    if answer is None and expected is not None:
        raise Wrong("You returned None, but the source can reach no cycle of negative weight.")
    if answer is not None and expected is None:
        raise Wrong(
            "The source can reach a cycle of negative weight, so the answer is None. "
            f"You returned {show(answer)}."
        )
