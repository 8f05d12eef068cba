import random
from typing import Any

from grader import Scene, kinds
from grader.questions import (
    Choice,
    Claim,
    Edges,
    Names,
    Part,
    Problem,
    Question,
    Slip,
    markdown_table,
    planar_edges,
    reference,
    weighted_graph,
)

question = Question(title="Heuristics by hand")
solution = reference("admissibility")
Costs = dict[str, dict[str, int]]
Estimates = dict[str, int]
QUALITIES = {
    "inadmissible": ("not admissible", "neither"),
    "admissible": (
        "admissible only",
        "only admissible",
        "admissible but not consistent",
        "admissible not consistent",
    ),
    "consistent": ("both", "admissible and consistent"),
}


def too_high(graph: Costs, goal: str, h: Estimates) -> list[str]:
    return sorted(solution.overestimated(graph, {goal}, h))


def too_steep(graph: Costs, h: Estimates) -> list[tuple[str, str]]:
    return [(u, v) for u in graph for v, cost in graph[u].items() if h[u] > cost + h[v]]


def quality(graph: Costs, goal: str, h: Estimates) -> str:
    if too_high(graph, goal, h):
        return "inadmissible"
    return "admissible" if too_steep(graph, h) else "consistent"


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    nodes, links = planar_edges(chance, 2, 3, 8)
    graph = weighted_graph(nodes, [(v, u, chance.randint(2, 8)) for u, v in links], directed=True)
    true = solution.true_costs(graph, {nodes[0]})
    sides = []
    for _ in range(2):
        slack = chance.randint(0, 3)
        h = {node: max(0, true[node] - slack - chance.randint(0, 1)) for node in graph}
        odd = chance.choice(nodes[1:])
        h[odd] = max(0, h[odd] + chance.choice([-5, -3, 0, 0, slack + 2]))
        sides.append(h)
    return {"graph": graph, "goal": nodes[0], "h1": sides[0], "h2": sides[1]}


@question.requires
def admissible_is_not_consistent(graph: Costs, goal: str, h1: Estimates, h2: Estimates) -> bool:
    qualities = {quality(graph, goal, h) for h in (h1, h2)}
    return "admissible" in qualities and len(qualities) == 2


@question.pose
def pose(graph: Costs, goal: str, h1: Estimates, h2: Estimates) -> Problem:
    edges = [(u, v) for u in graph for v in graph[u]]
    true = solution.true_costs(graph, {goal})
    parts, notes = [], []
    for name, h in (("h1", h1), ("h2", h2)):
        nodes, steep = too_high(graph, goal, h), too_steep(graph, h)
        exact = [node for node in graph if node != goal and h[node] == true[node]]
        level = [(u, v) for u, v in edges if h[u] == graph[u][v] + h[v]]
        implied = Slip(
            "takes admissible to imply consistent", True, "Consistency is a test of every edge."
        )

        def strict(witnesses: list[Any]) -> Slip:
            return Slip(
                "does not allow equality",
                lambda answer: (
                    isinstance(answer, list) and bool(answer) and set(answer) <= set(witnesses)
                ),
                "The test is ≤, not <.",
            )

        parts += [
            Part(
                f"{name}_admissible",
                f"Is {name} admissible?",
                Claim(Names(graph)),
                nodes or True,
                points=2,
                slips=[strict(exact)],
            ),
            Part(
                f"{name}_consistent",
                f"Is {name} consistent?",
                Claim(Edges(edges, directed=True)),
                steep or True,
                points=2,
                slips=[strict(level), *[implied] * (not nodes)],
            ),
        ]
        notes += [
            f"- {name}({u}) = {h[u]} is more than {graph[u][v]} + {name}({v}) = "
            f"{graph[u][v] + h[v]}."
            for u, v in steep
        ]
    larger = {node: max(h1[node], h2[node]) for node in graph}
    dominant = "h1" if larger == h1 else "h2" if larger == h2 else "neither"
    smaller = Slip(
        "takes the smaller heuristic to dominate", {"h1": "h2", "h2": "h1"}.get(dominant)
    )
    parts += [
        Part(
            "dominates",
            "Which is at least as large as the other at every node?",
            Choice({"h1": ["1"], "h2": ["2"], "neither": ["none", "no"]}),
            dominant,
            slips=[smaller],
        ),
        Part(
            "maximum",
            "What is the most that can be said of max(h1, h2)?",
            Choice(QUALITIES),
            quality(graph, goal, larger),
        ),
    ]
    scene = Scene(args=(graph, [goal]), states=[{"show": {"h1 =": h1, "h2 =": h2}}])
    rows = [
        [name, *map(row.get, graph)]
        for name, row in (("True cost", true), ("h1", h1), ("h2", h2), ("max", larger))
    ]
    return Problem(
        text=f"The goal is **{goal}**.",
        picture=lambda: kinds.graph("costs", "nodes").draw(scene),
        parts=parts,
        steps=len(edges),
        worked="\n".join([markdown_table(["Node", *graph], rows), *notes]),
    )
