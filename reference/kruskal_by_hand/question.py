import random
from typing import Any

from grader import Scene, Wrong, kinds
from grader.questions import (
    Edges,
    Number,
    Part,
    Problem,
    Question,
    Slip,
    markdown_table,
    planar_edges,
    reference,
)

question = Question(title="Kruskal's algorithm by hand")
solution = reference("kruskal")
Pair = tuple[str, str]


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    nodes, links = planar_edges(chance, 2, 4, 12)
    edges = [[*sorted(link), chance.randint(1, 12)] for link in links]
    return {"nodes": sorted(nodes), "edges": sorted(edges)}


@question.requires
def has_a_tie_and_rejects_two_edges(nodes: list[str], edges: list[Any]) -> bool:
    tree = solution.kruskal(nodes, edges)
    weights = [weight for *_, weight in tree]
    rejected = sum(tuple(edge) not in tree and edge[2] < weights[-1] for edge in edges)
    is_scattered = not set(tree[0][:2]) & set(tree[1][:2]) and weights[1] < weights[2]
    return rejected >= 2 and len(set(weights)) < len(weights) and is_scattered


@question.pose
def pose(nodes: list[str], edges: list[Any]) -> Problem:
    weights = {(u, v): weight for u, v, weight in edges}
    tree = [(u, v) for u, v, _ in solution.kruskal(nodes, edges)]

    def is_forest(pairs: list[Pair]) -> bool:
        return len(solution.kruskal(nodes, [(*pair, 0) for pair in pairs])) == len(pairs)

    def check_edges(edges: list[Pair]) -> None:
        for step, pair in enumerate(edges):
            # Every minimum tree has the same weights, so ties need no special care.
            if not is_forest(edges[: step + 1]):
                why = "its ends were connected already"
            elif weights[pair] > weights[tree[step]]:
                why = "a lighter edge would also have joined two trees"
            else:
                continue
            share = step / max(len(tree), step + 1)
            raise Wrong(f"At step {step + 1} you took {'-'.join(pair)}, but {why}.", share=share)
        if len(edges) < len(tree):
            raise Wrong(
                "It is right so far, but not all nodes are connected.", share=len(edges) / len(tree)
            )

    def grows_one_tree(pairs: list[Pair]) -> bool:
        touches = [
            set(pair) & {end for before in pairs[:n] for end in before}
            for n, pair in enumerate(pairs)
        ]
        is_minimal = sorted(map(weights.get, pairs)) == [weights[pair] for pair in tree]
        return is_minimal and is_forest(pairs) and all(touches[1:])

    def ignores_cycles(pairs: list[Pair]) -> bool:
        lightest = sorted(weights.values())[: len(pairs)]
        return len(pairs) >= len(tree) and [weights[pair] for pair in pairs] == lightest

    slips = [
        Slip(
            "grows a single tree, as Prim's algorithm does",
            grows_one_tree,
            "The next edge may be anywhere in the graph.",
        ),
        Slip(
            "does not check for cycles",
            ignores_cycles,
            "Skip an edge whose ends are connected already.",
        ),
    ]
    rows = [
        ["-".join(pair), weights[pair], "taken" if pair in tree else "skipped: a cycle"]
        for pair in sorted(weights, key=weights.get)
    ]
    return Problem(
        picture=lambda: kinds.edge_list().draw(Scene(args=(nodes, list(map(tuple, edges))))),
        parts=[
            Part(
                "edges",
                "The edges that are taken, in order",
                Edges(edges),
                tree,
                points=8,
                check=check_edges,
                slips=slips,
            ),
            Part("weight", "The tree's weight", Number(), sum(map(weights.get, tree)), points=2),
        ],
        steps=len(tree),
        worked=markdown_table(["Edge", "Weight", "Outcome"], rows),
    )
