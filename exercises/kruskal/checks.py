from collections import Counter
from itertools import pairwise
from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.text import count

Edges = list[tuple[int | str, int | str, int]]

exercise = Exercise(title="Minimum spanning forest", topic="Graphs")
kruskal = exercise.function("kruskal", returns=Edges, kind=kinds.edge_list())


def on_cycles(edges: Edges) -> list[int]:
    """The positions of the edges that are left once every dead end has been trimmed away."""
    touching: dict[Any, set[int]] = {}
    for step, edge in enumerate(edges):
        for end in edge[:2]:
            touching.setdefault(end, set()).add(step)
    ends = list(touching)
    for end in ends:
        if len(touching[end]) == 1:
            (step,) = touching[end]
            u, v, _ = edges[step]
            if u != v:
                touching[u].remove(step)
                touching[v].remove(step)
                ends.append(u if end == v else v)
    return sorted(set().union(*touching.values()))


def require_real(edges: Edges, answer: Edges) -> None:
    real = set(edges)
    for step, (u, v, weight) in enumerate(answer):
        if (u, v, weight) not in real and (v, u, weight) not in real:
            raise Wrong(f"{show((u, v, weight))} is not an edge of the graph.", at={"step": step})


def require_enough(answer: Edges, expected: Edges) -> None:
    if len(answer) != len(expected):
        raise Wrong(
            f"You took {count(len(answer), 'edge')}, but it takes {len(expected):,} to join every "
            "piece of this graph without a cycle.",
            at={"step": min(len(answer), len(expected))},
        )


def weights(answer: Edges) -> object:
    """Runs that differ only by ties take the same weights in the same order."""
    return [weight for *_, weight in answer]


@kruskal.answer(points=3, alike=weights)
def spanning_forest(edges: Edges, answer: Edges, expected: Edges) -> None:
    """The edges are the graph's own, have no cycle, and join all that the graph joins."""
    require_real(edges, answer)
    for step in on_cycles(answer)[-1:]:
        raise Wrong(
            f"Your edges have a cycle, which is complete by the time of {show(answer[step])}.",
            at={"step": step, "edge": answer[step][:2]},
        )
    require_enough(answer, expected)


@kruskal.answer(points=3, alike=weights)
def minimum(edges: Edges, answer: Edges, expected: Edges) -> None:
    """No spanning forest weighs less."""
    spanning_forest(edges, answer, expected)
    spare = Counter(weight for *_, weight in answer) - Counter(weight for *_, weight in expected)
    if spare:
        yours, least = (sum(weight for *_, weight in each) for each in (answer, expected))
        step = next(step for step, edge in enumerate(answer) if edge[2] in spare)
        raise Wrong(
            f"Your forest weighs {yours:,}, but the lightest weighs {least:,}.",
            at={"step": step, "edge": answer[step][:2]},
        )


@kruskal.trace(points=2, alike=weights)
def lightest_first(edges: Edges, answer: Edges, expected: Edges) -> None:
    """A forest's worth of edges is taken, in order of weight."""
    require_real(edges, answer)
    for step, (edge, later) in enumerate(pairwise(answer)):
        if edge[2] > later[2]:
            raise Wrong(
                f"You took {show(edge)} before {show(later)}, which is lighter.",
                at={"step": step, "edge": edge[:2]},
            )
    require_enough(answer, expected)


kruskal.cost("It takes O(V + E log E) steps.", points=2)
