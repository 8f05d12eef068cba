import itertools
import math
import random
from typing import Any

from grader import Scene, Wrong, kinds
from grader.questions import (
    Name,
    Names,
    Number,
    Part,
    Problem,
    Question,
    Slip,
    Table,
    markdown_table,
    planar_edges,
    reference,
    weighted_graph,
)
from grader.runtime.inputs.graph import Graph

question = Question(title="Dijkstra's algorithm by hand")
solution = reference("dijkstra")
Costs = dict[str, dict[str, int]]


def solve(graph: Costs, source: str) -> tuple[dict[str, float], dict[str, Any], list[str]]:
    """dist, prev, and the order in which the nodes are settled."""
    order: list[str] = []
    observed = Graph({u: list(out.items()) for u, out in graph.items()}, order.append)
    return *solution.dijkstra(observed, source), order


def first_estimates(graph: Costs, source: str) -> dict[str, float]:
    """What dist is if the first path to each node is never improved on."""
    dist, waiting = {source: 0.0}, [source]
    while waiting:
        u = min(waiting, key=dist.__getitem__)
        waiting.remove(u)
        for v in graph[u].keys() - dist.keys():
            dist[v] = dist[u] + graph[u][v]
            waiting = sorted([*waiting, v])
    return {node: dist.get(node, math.inf) for node in graph}


def parents(graph: Costs, dist: dict[str, float], node: str) -> list[str]:
    return [
        u for u in graph if node in graph[u] and dist[u] + graph[u][node] == dist[node] < math.inf
    ]


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    nodes, links = planar_edges(chance, 2, 4, 12)
    apart, target = chance.sample(nodes[-2:], 2)
    turned = [
        (v, u) if v == apart or (u != apart and chance.random() < 0.1) else (u, v) for u, v in links
    ]
    graph = weighted_graph(nodes, [(u, v, chance.randint(1, 7)) for u, v in turned], directed=True)
    return {"graph": graph, "source": nodes[0], "target": target}


@question.requires
def has_a_tie_an_improvement_and_a_node_out_of_reach(
    graph: Costs, source: str, target: str
) -> bool:
    dist, _, order = solve(graph, source)
    is_tied = any(len(parents(graph, dist, node)) > 1 for node in graph)
    reaches = len(order) == len(graph) - 1 and target in order
    return reaches and is_tied and first_estimates(graph, source) != dist


@question.pose
def pose(graph: Costs, source: str, target: str) -> Problem:
    dist, before, order = solve(graph, source)

    def check_prev(prev: dict[str, str]) -> None:
        wrong = [v for v in graph if prev.get(v, "-") not in (parents(graph, dist, v) or ["-"])]
        if wrong:
            said = f"is not {prev[wrong[0]]}" if wrong[0] in prev else "is empty"
            right = sum(v not in wrong for v in order[1:])
            message = (
                f"prev of {wrong[0]} {said}. It names the last node before it on a shortest path."
            )
            raise Wrong(message, share=right / len(order))

    def check_path(path: list[str]) -> None:
        if path[:1] != [source] or path[-1:] != [target]:
            raise Wrong(f"The path runs from {source} to {target}, and names both.")
        for u, v in itertools.pairwise(path):
            if v not in graph[u]:
                raise Wrong(f"No edge leads from {u} to {v}.")
        if (cost := sum(graph[u][v] for u, v in itertools.pairwise(path))) > dist[target]:
            raise Wrong(f"That path costs {cost}, and there is a cheaper one.")

    def worked() -> str:
        rows, now = [], dict.fromkeys(graph, math.inf) | {source: 0}
        for u in order:
            now |= {v: min(now[v], now[u] + weight) for v, weight in graph[u].items()}
            rows.append([u, *now.values()])
        return "dist, after each node is settled:\n\n" + markdown_table(["Settled", *graph], rows)

    both_ways = [(u, v, w) for u in graph for v, w in graph[u].items()]
    slips = [
        Slip(
            "never improves on the first path to a node",
            first_estimates(graph, source),
            "Compare each new path with the distance that the node has so far.",
        ),
        Slip(
            "follows edges against their arrows",
            solve(weighted_graph(graph, both_ways, directed=False), source)[0],
        ),
    ]
    prev = {node: before[node] or "-" for node in graph}
    path = solution.reconstruct_path(before, source, target)
    return Problem(
        text=f"The source is **{source}**.",
        picture=lambda: kinds.graph("costs", "node", "node").draw(
            Scene(args=(graph, source, target))
        ),
        parts=[
            Part("dist", "dist", Table(graph, Number()), dist, points=4, slips=slips),
            Part("prev", "prev", Table(graph, Name(graph)), prev, points=4, check=check_prev),
            Part(
                "path",
                f"A shortest path to {target}",
                Names(graph),
                path,
                points=2,
                check=check_path,
            ),
        ],
        steps=len(order),
        worked=worked(),
    )
