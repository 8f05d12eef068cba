import random
from typing import Any

from grader import Scene, Wrong, kinds
from grader.questions import (
    Names,
    Part,
    Problem,
    Question,
    Slip,
    markdown_table,
    planar_edges,
    reference,
)

question = Question(title="Topological order by hand")
solution = reference("toposort")
Graph = dict[str, list[str]]


def ready(graph: Graph, done: list[str]) -> list[str]:
    left = {node: out for node, out in graph.items() if node not in done}
    return [node for node in left if not any(node in out for out in left.values())]


def right_steps(graph: Graph, order: list[str]) -> int:
    legal = [
        node in ready(graph, order[:step]) for step, node in enumerate(order[: len(graph) + 1])
    ]
    return [*legal, False].index(False)


def breadth_first(graph: Graph) -> list[str]:
    order = ready(graph, [])
    for node in order:
        order += [each for each in graph[node] if each not in order]
    return order


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    nodes, links = planar_edges(chance, 3, 3, 13)
    place = chance.sample(nodes, len(nodes)).index
    arcs = sorted(sorted(link, key=place) for link in links)
    return {"graph": {node: [v for u, v in arcs if u == node] for node in sorted(nodes)}}


@question.requires
def has_a_choice_and_a_node_that_must_wait(graph: Graph) -> bool:
    is_alphabetical = right_steps(graph, sorted(graph)) > 1
    waits = right_steps(graph, breadth_first(graph)) < len(graph)
    return len(ready(graph, [])) == 2 and waits and not is_alphabetical


@question.pose
def pose(graph: Graph) -> Problem:
    key = solution.toposort(graph)

    def check_order(order: list[str]) -> None:
        step = right_steps(graph, order)
        share = step / max(len(graph), step + 1)
        if step < len(order):
            node = order[step]
            why = (
                "it is in the order already"
                if node in order[:step]
                else "an edge leads to it from a node that is still to come"
            )
            raise Wrong(f"At step {step + 1} you took {node}, but {why}.", share=share)
        if step < len(graph):
            raise Wrong("It is right so far, but leaves nodes out.", share=share)

    slips = [
        Slip(
            "lists the nodes backwards",
            lambda order: right_steps(graph, order[::-1]) == len(graph),
            "Every edge must point forwards.",
        ),
        Slip(
            "takes a node as soon as one edge reaches it",
            breadth_first(graph),
            "A node waits for all the edges into it.",
        ),
    ]
    rows = [[step + 1, ", ".join(ready(graph, key[:step])), node] for step, node in enumerate(key)]
    return Problem(
        picture=lambda: kinds.graph("lists").draw(Scene(args=(graph,))),
        parts=[
            Part(
                "order",
                "The nodes in a topological order",
                Names(graph),
                key,
                points=10,
                check=check_order,
                slips=slips,
            )
        ],
        steps=len(key),
        worked=markdown_table(["Step", "Ready", "Taken"], rows)
        + "\nAny node that is ready may be taken.",
    )
