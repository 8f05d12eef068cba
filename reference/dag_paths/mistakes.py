import heapq
import math
from typing import Any

from grader import Mistakes

from .solution import Edges, Table

mistakes = Mistakes()

mistakes.edit(
    "dag_distance",
    "solves a subproblem again each time that it is needed",
    {"if u not in memo:": "if u != target:"},
    hint="Many paths lead to one node. Is its answer stored, and looked up before you start on it?",
)
mistakes.edit(
    "dag_distance",
    "takes a stored distance of 0 for a missing one",
    {"if u not in memo:": "if u != target and not memo.get(u):"},
    hint="0 is false in an `if`. Ask whether the node is in the memo, and not what its value is.",
)
mistakes.edit(
    "dag_distance",
    "does not remember dead ends",
    {"if u not in memo:": "if memo.get(u, math.inf) == math.inf:"},
    hint='Infinity is an answer too. If it also means "not solved yet", that node is solved again.',
)
mistakes.edit(
    "dag_distance",
    "gives a dead end the distance 0",
    {"default=math.inf": "default=0"},
    hint="Only the target is at distance 0. How far is it from a node that no edge leaves?",
)
mistakes.edit(
    "dag_distance",
    "takes the minimum of no edges",
    {", default=math.inf": ""},
    hint="A node other than the target may have no edges at all. What is its distance?",
)
mistakes.edit(
    "dag_distance",
    "finds the longest path",
    {"min(ways, default": "max([way for way in ways if way < math.inf], default"},
    hint="Of the ways on from a node, you want the cheapest.",
)
mistakes.edit(
    "dag_distance",
    "keeps only the last edge between two nodes",
    {"in graph.edges(u)]": "in dict(graph.edges(u)).items()]"},
    hint="A dict has one place for each neighbour, and a heavier edge can overwrite it.",
)
mistakes.edit(
    "layers",
    "builds on the layer that it is still filling",
    {"before[u] + weight": "layer[u] + weight"},
    hint="That lets one layer add several edges. Read only from the layer before.",
)
mistakes.edit(
    "layers",
    "counts walks of exactly i edges",
    {"dict(before)": "dict.fromkeys(graph, math.inf)"},
    hint="A walk of fewer edges still counts, so no layer is worse than the one before it.",
)
mistakes.edit(
    "layers",
    "uses one dict for every layer",
    {"dict(before)": "before"},
    hint="Assigning a dict does not copy it, so every entry of your list is the same dict.",
)
mistakes.edit(
    "layers",
    "stops one layer short",
    {"range(k)": "range(1, k)"},
    hint="Layers are numbered from 0 to k, and both are included.",
)
mistakes.edit(
    "distances",
    "never reports a negative cycle",
    {" if table[-1] == table[-2] else None": ""},
    hint="Once every shortest path has had time to settle, what would one more layer show?",
)
mistakes.edit(
    "distances",
    "looks for a negative cycle one layer too soon",
    {"source, len(graph))": "source, max(1, len(graph) - 1))"},
    hint="A shortest path may have V - 1 edges, so a change in that layer is no sign of a cycle.",
)
mistakes.edit(
    "distances",
    "takes any negative distance for a negative cycle",
    {"table[-1] == table[-2]": "min(table[-1].values()) >= 0"},
    hint="A path can weigh less than 0 without any cycle. A cycle makes distances keep falling.",
)
mistakes.edit(
    "distances",
    "sees only negative cycles through the source",
    {"table[-1] == table[-2]": "table[-1][source] == 0"},
    hint="The cycle may lie further on, with no way back to the source.",
)
mistakes.edit(
    "distances",
    "reports a negative cycle that the source cannot reach",
    {
        "table[-1] == table[-2]": "all(a == b for *_, a, b in "
        "(layers(graph, node, len(graph)) for node in graph))"
    },
    hint="Do unreached nodes start at a finite number? math.inf stays infinite whatever you add.",
)


@mistakes.variant(
    "distances",
    "is Dijkstra's algorithm",
    hint="That settles a node for good. With negative weights, a longer way round can be cheaper.",
)
def settles_once(graph: Edges, source: Any) -> Table:
    settled: Table = {}
    frontier = [(0, source)]
    while frontier:
        distance, u = heapq.heappop(frontier)
        if u not in settled:
            settled[u] = distance
            for v, weight in graph[u]:
                heapq.heappush(frontier, (distance + weight, v))
    return {node: settled.get(node, math.inf) for node in graph}
