import math
from typing import Any

from grader import Mistakes

Table = dict[Any, Any]
Answer = tuple[Table, Table]

mistakes = Mistakes()

POP = "heapq.heappop(heap)"
PUSH = "heapq.heappush(heap, (dist[v], v))"
IMPROVES = "if dist[u] + weight < dist[v]:"
SKIP = "if u in settled:"
RETURN = "return dist, prev"


def search(name: str, edits: dict[str, str], hint: str) -> None:
    """A mistake in the version with a heap, which students may write under either convention."""
    mistakes.edit("dijkstra", name, {'FRONTIER == "scan"': "False", **edits}, hint=hint)


search(
    "settles a node again when an old entry for it leaves the heap",
    {SKIP: "if False:"},
    "A node enters the heap each time that its distance improves. Which of its entries counts?",
)
search(
    "stops at the first out-of-date entry in the heap",
    {"continue": "break"},
    "An old entry for a settled node says nothing about the entries that are still waiting.",
)
search(
    "fixes a node's distance when it is first seen",
    {IMPROVES: "if dist[v] == math.inf:"},
    "The first way to a node need not be the shortest. A distance is final only once the node "
    "is the nearest of those waiting.",
)
search(
    "lowers a node's distance but leaves its place in the heap as it was",
    {IMPROVES: f"new = dist[v] == math.inf\n            {IMPROVES}", PUSH: f"if new: {PUSH}"},
    "The heap orders its entries by the distances that they had when they went in.",
)
search(
    "orders the heap by the last edge's weight, not by distance from the source",
    {"(dist[v], v)": "(weight, v)"},
    "That is the order of Prim's algorithm. What should decide which node is settled next?",
)
search(
    "records the last edge's weight as a node's distance",
    {IMPROVES: "if v not in settled and weight < dist[v]:", "= dist[u] + weight": "= weight"},
    "A distance is the length of the whole path from the source.",
)
search(
    "orders the heap by label, not by distance",
    {"(dist[v], v)": "(v, dist[v])", "_, u =": "u, _ =", "[(0, source)]": "[(source, 0)]"},
    "Tuples are compared by their first item first.",
)
search(
    "settles nodes first in, first out",
    {POP: "heap.pop(0)", PUSH: "heap.append((dist[v], v))"},
    "That is breadth-first order, which counts edges. Dijkstra's algorithm takes the nearest node.",
)
search(
    "takes nodes first in, first out, and revisits those that improve",
    {POP: "heap.pop(0)", PUSH: "heap.append((dist[v], v))", SKIP: "if False:"},
    "That is a form of Bellman-Ford. Take nodes in an order in which none can improve later.",
)
search(
    "settles the farthest node first",
    {"(dist[v], v)": "(-dist[v], v)"},
    "heapq hands out its smallest entry.",
)
search(
    "adds to the heap as if it were a plain list",
    {PUSH: "heap.append((dist[v], v))"},
    "A list stays a heap only if every change to it goes through heapq.",
)
search(
    "changes prev on a tie, even for a settled node",
    {"weight < dist[v]": "weight <= dist[v]"},
    "Around a cycle of weight 0, a way that is just as short leads back to where it began.",
)
search(
    "keeps only the last of several edges to the same node",
    {"in graph.edges(u)": "in dict(graph.edges(u)).items()"},
    "Two edges may join the same pair of nodes, and either may be the lighter.",
)
search(
    "keeps only the first of several edges to the same node",
    {"in graph.edges(u)": "in dict(graph.edges(u)[::-1]).items()"},
    "Two edges may join the same pair of nodes, and either may be the lighter.",
)
search(
    "ignores edges of weight 0",
    {IMPROVES: "if weight and dist[u] + weight < dist[v]:"},
    "An edge that costs nothing is still an edge.",
)
search(
    "counts edges instead of adding their weights",
    {IMPROVES: f"weight = 1\n            {IMPROVES}"},
    "A path of many light edges can be shorter than one heavy edge.",
)
search(
    "sets prev for every edge to an unsettled node, even one that is no improvement",
    {IMPROVES: f"if v not in settled: prev[v] = u\n            {IMPROVES}"},
    "prev and dist describe the same path, so they change together.",
)
search(
    "leaves prev as it was when a shorter way is found",
    {"prev[v] = u": "prev[v] = u if prev[v] is None else prev[v]"},
    "prev and dist describe the same path, so they change together.",
)
search(
    "records the next node in prev, not the one before",
    {"prev[v] = u": "prev[u] = v"},
    "prev points back towards the source.",
)
search(
    "leaves unreachable nodes out of its result",
    {RETURN: "return tuple({v: t[v] for v in settled} for t in (dist, prev))"},
    "Both dicts have every node as a key, including those that the search never meets.",
)
search(
    "has an entry in prev only for nodes that have a predecessor",
    {RETURN: "return dist, {v: u for v, u in prev.items() if u is not None}"},
    "The source and the unreachable nodes are keys too.",
)
search(
    "makes the source its own predecessor",
    {"dist[source] = 0": "dist[source], prev[source] = 0, source"},
    "No node comes before the source.",
)
search(
    "calls graph.edges twice for a node",
    {"settled.add(u)": "settled.add(u); graph.edges(u)"},
    "Every call counts as settling the node. If you need its edges twice, keep the list.",
)
search(
    "reads the whole graph's edges before it searches",
    {
        "settled = set()": "settled, out = set(), {u: graph.edges(u) for u in graph.nodes}",
        "weight in graph.edges(u)": "weight in out[u]",
    },
    "The calls are how the grader sees your order. Ask for a node's edges when you settle it.",
)
search(
    "stops before asking for the last node's edges",
    {"settled.add(u)": "settled.add(u)\n        if len(settled) == len(dist): break"},
    "The last node's edges change no distance, but the spec asks for every reachable node's.",
)
search(
    "stops as soon as every node has been seen",
    {"while heap:": "while heap and math.inf in dist.values():"},
    "A node that has been seen has only a tentative distance until it is settled.",
)
search(
    "starts from the first node of the graph, not from the source",
    {"dist[source] = 0": "source = graph.nodes[0]; dist[source] = 0"},
    "The source may be anywhere in graph.nodes.",
)


@mistakes.symptom(
    "dijkstra",
    "gives unreachable nodes a distance other than math.inf",
    hint="The spec asks for math.inf there, not None, -1 or a large number.",
)
def stand_in_for_infinity(answer: Answer, expected: Answer) -> bool:
    dist, true = answer[0], expected[0]
    wrong = [node for node in true if dist.get(node, true[node]) != true[node]]
    return bool(wrong) and all(true[node] == math.inf for node in wrong)


@mistakes.symptom(
    "dijkstra",
    "leaves some nodes out of dist or prev",
    hint="Both dicts have every node as a key, including the source and the unreachable ones.",
)
def missing_keys(graph: Table, answer: Answer) -> bool:
    return any(graph.keys() - table.keys() for table in answer)


@mistakes.symptom(
    "dijkstra",
    "returns prev and dist the wrong way round",
    hint="The distances come first.",
)
def swapped(answer: Answer, expected: Answer) -> bool:
    return answer[1] == expected[0]


@mistakes.symptom(
    "dijkstra",
    'writes something other than None for "no predecessor"',
    hint="Any int or string could be a node, so only None can say that there is none.",
)
def stand_in_for_none(answer: Answer, expected: Answer) -> bool:
    entries = [answer[1].get(v) for v, u in expected[1].items() if u is None]
    return answer[0] == expected[0] and None not in entries


@mistakes.symptom(
    "dijkstra",
    "asks for a node's edges more than once",
    hint="Every call of graph.edges counts as settling that node, which happens once.",
)
def repeated_calls(trace: list[Any], answer: Answer, expected: Answer) -> bool:
    return answer[0] == expected[0] and len(set(map(repr, trace))) < len(trace)


def path(name: str, edits: dict[str, str], hint: str) -> None:
    mistakes.edit("reconstruct_path", name, edits, hint=hint)


path(
    "returns the path backwards",
    {"path[::-1]": "path"},
    "Following prev meets the target first and the source last.",
)
path(
    "leaves the source out of the path",
    {"path[::-1]": "path[::-1][1:]"},
    "The path includes both of its ends. Does your loop stop one node early?",
)
path(
    "leaves the target out of the path",
    {"path[::-1]": "path[::-1][:-1]"},
    "The path includes both of its ends. Does your loop step back before it records a node?",
)
path(
    "returns [target] for an unreachable target",
    {"return []": "return [target]"},
    "prev is None at the source and at unreachable nodes alike. Where did your walk end?",
)
path(
    "puts the source in front without checking that the walk got there",
    {"return []": "return [source, target]"},
    "prev is None at the source and at unreachable nodes alike. Where did your walk end?",
)
path(
    "returns None for an unreachable target",
    {"return []": "return None"},
    "The spec asks for an empty list there.",
)
path(
    "takes the source for unreachable when it is the target",
    {"path[-1] != source": "prev[target] is None"},
    "The source has no predecessor either, and yet there is a path to it.",
)
path(
    "lists the source twice when it is the target",
    {"path[::-1]": "path[::-1] if source != target else [source, target]"},
    "A path with no edges has one node.",
)
path(
    "compares labels with `is`",
    {"path[-1] != source": "path[-1] is not source"},
    "Equal labels may be different objects. `is` asks whether they are the same object.",
)
path(
    "walks on past None when the target is unreachable",
    {"prev[path[-1]] is not None": "path[-1] != source"},
    "From an unreachable target, following prev never meets the source.",
)
