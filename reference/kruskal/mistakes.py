from typing import Any

from grader import Mistakes

from .solution import Edge

mistakes = Mistakes()
SORTED = "sorted(edges, key=lambda edge: edge[2])"

mistakes.edit(
    "kruskal",
    "takes the edges in the order given",
    {SORTED: "edges"},
    hint="The lightest edge must be tried first. Do you use the list that sorted() returns?",
)
mistakes.edit(
    "kruskal",
    "sorts the edges by their nodes",
    {SORTED: "sorted(edges)"},
    hint="Tuples sort by their first item, and the weight is the last.",
)
mistakes.edit(
    "kruskal",
    "takes the heaviest edges first",
    {"edge[2]": "-edge[2]"},
    hint="That gives a maximum spanning forest. Check the direction of your sort.",
)
mistakes.edit(
    "kruskal",
    "joins the two nodes and not their roots",
    {"parent[root_u] = root_v": "parent[u] = root_v"},
    hint="Moving a node that is not a root leaves the rest of its tree behind.",
)
mistakes.edit(
    "kruskal",
    "compares parents and not roots",
    {"root_u != root_v": "parent[u] != parent[v]", "parent[parent[node]]": "parent[node]"},
    hint="Two nodes of one tree may have different parents. Follow them all the way up.",
)
mistakes.edit(
    "kruskal",
    "never merges the sets",
    {"            parent[root_u] = root_v\n": ""},
    hint="After you take an edge, its two ends must count as joined.",
)
mistakes.edit(
    "kruskal",
    "expects the graph to be in one piece",
    {"return forest": "return forest if len(forest) >= len(nodes) - 1 else []"},
    hint="A graph in several pieces has fewer than V - 1 edges in its forest, and that is right.",
)
mistakes.edit(
    "kruskal",
    "stops one edge early",
    {"return forest": "return forest[: max(0, len(nodes) - 2)]"},
    hint="How many edges does a tree on V nodes have?",
)
mistakes.edit(
    "kruskal",
    "keeps only the last edge between two nodes",
    {"sorted(edges,": "sorted({frozenset(edge[:2]): edge for edge in edges}.values(),"},
    hint="A dict or a matrix has one place for each pair, and a heavier edge can overwrite it.",
)
mistakes.edit(
    "kruskal",
    "takes a weight of 0 for a missing edge",
    {"root_u != root_v": "weight and root_u != root_v"},
    hint="Every tuple in the list is an edge, whatever it weighs.",
)


@mistakes.variant(
    "kruskal",
    "skips an edge whenever it has seen both ends",
    hint="Both ends may be in trees already, but in different ones. That edge closes no cycle.",
)
def both_seen(nodes: list[Any], edges: list[Edge]) -> list[Edge]:
    seen, forest = set(), []
    for u, v, weight in sorted(edges, key=lambda edge: edge[2]):
        if u != v and not (u in seen and v in seen):
            seen |= {u, v}
            forest.append((u, v, weight))
    return forest


@mistakes.variant(
    "kruskal",
    "is Prim's algorithm",
    hint="That grows one tree at a time. Kruskal's takes the lightest edge of the whole graph.",
)
def prim(nodes: list[Any], edges: list[Edge]) -> list[Edge]:
    reached, forest = set(), []
    for start in nodes:
        reached.add(start)
        while out := [edge for edge in edges if (edge[0] in reached) != (edge[1] in reached)]:
            forest.append(min(out, key=lambda edge: edge[2]))
            reached |= set(forest[-1][:2])
    return forest
