import math
from collections.abc import Iterator
from typing import Any

from grader import Exercise, Wrong, kinds, show

Graph = dict[Any, list[tuple[Any, int]]]
Table = dict[Any, Any]
Answer = tuple[Table, Table]

exercise = Exercise(title="Dijkstra's algorithm", topic="Graphs")
FRONTIER = exercise.convention(
    "FRONTIER",
    "heap",
    choices={
        "heap": "keeps the frontier in a heap",
        "scan": "may scan all nodes for the nearest, in O(V²)",
    },
)
dijkstra = exercise.function("dijkstra", returns=Answer, kind=kinds.graph("observed", "node"))
reconstruct_path = exercise.function("reconstruct_path", returns=list, kind=kinds.path_tree())


def is_node(value: Any, graph: Graph) -> bool:
    return isinstance(value, (int, float, str)) and value in graph


def require_every_node(name: str, table: Table, graph: Graph) -> None:
    for node in graph:
        if node not in table:
            text = f"{name} has no entry for {show(node)}. Every node must be a key."
            raise Wrong(text, at={"node": node})
    for key in table:
        if key not in graph:
            raise Wrong(f"{name} has the key {show(key)}, which is not a node.")


@dijkstra.answer(points=2, alike=lambda answer: answer[0])
def distances(graph: Graph, answer: Answer, expected: Answer) -> None:
    """dist holds every node's shortest distance."""
    dist, true = answer[0], expected[0]
    require_every_node("dist", dist, graph)
    if wrong := [node for node in graph if dist[node] != true[node]]:
        node = min(wrong, key=true.__getitem__)
        reason = (
            f"its shortest distance is {true[node]}"
            if true[node] < math.inf
            else "that node is unreachable, so it should be math.inf"
        )
        raise Wrong(f"dist[{show(node)}] is {show(dist[node])}, but {reason}.", at={"node": node})


def bad_links(graph: Graph, source: Any, prev: Table, true: Table) -> Iterator[tuple[Any, str]]:
    """Each node whose entry in `prev` cannot be right, and why."""
    shortest = {(u, v) for u in graph for v, weight in graph[u] if true[u] + weight == true[v]}
    for v in graph:
        u = prev.get(v)
        if v == source or true[v] == math.inf:
            if u is not None:
                what = "the source" if v == source else "unreachable"
                yield v, f"{show(v)} is {what}, so it should be None"
        elif u is None:
            yield v, f"{show(v)} is reachable, so some node comes before it"
        elif not is_node(u, graph):
            yield v, "that is not a node"
        elif (u, v) not in shortest:
            yield v, f"no shortest path to {show(v)} ends with an edge from {show(u)}"


def links_ties_aside(graph: Graph, source: Any, answer: Answer, expected: Answer) -> object:
    prev = answer[1]
    bad = {v: prev.get(v) for v, _ in bad_links(graph, source, prev, expected[0])}
    return bad, [node for node in graph if node not in prev]


@dijkstra.answer(points=2, alike=links_ties_aside)
def predecessors(graph: Graph, source: Any, answer: Answer, expected: Answer) -> None:
    """prev leads from every reachable node back to the source, along a shortest path."""
    prev, true = answer[1], expected[0]
    if prev == expected[1]:
        return
    require_every_node("prev", prev, graph)
    for v, reason in bad_links(graph, source, prev, true):
        at = {"node": v, "edge": (prev[v], v)} if is_node(prev[v], graph) else {"node": v}
        raise Wrong(f"prev[{show(v)}] is {show(prev[v])}, but {reason}.", at=at)
    walked: Table = {}
    for start in graph:
        node = start
        while node is not None and node not in walked:
            walked[node], node = start, prev[node]
        if node is not None and walked[node] == start:
            raise Wrong(
                f"Following prev from {show(node)} comes back to {show(node)}, and never reaches "
                "the source.",
                at={"node": node, "edge": (prev[node], node)},
            )


def order_ties_aside(graph: Graph, trace: list[Any], expected: Answer) -> object:
    reached = [expected[0][node] for node in trace if is_node(node, graph)]
    while reached and reached[-1] == math.inf:
        reached.pop()
    return reached


def any_of(nodes: list[Any]) -> str:
    *others, last = map(show, nodes)
    return f"{', '.join(others)} or {last}" if others else last


@dijkstra.trace(points=2, alike=order_ties_aside)
def settling(graph: Graph, trace: list[Any], expected: Answer) -> None:
    """graph.edges is called once for each reachable node, in order of distance."""
    true = expected[0]
    due = sorted(true.values())
    settled: set[Any] = set()

    def next_up(step: int) -> str:
        ties = [node for node in graph if true[node] == due[step] and node not in settled]
        return f"{any_of(ties)}, at distance {due[step]}"

    for step, node in enumerate(trace):
        if not is_node(node, graph):
            raise Wrong(f"You asked for the edges of {show(node)}, which is not a node.")
        if node in settled:
            text = f"You called graph.edges({show(node)}) again. A node is settled only once."
            raise Wrong(text, at={"step": step, "node": node})
        if true[node] != due[step]:
            where = f"at distance {true[node]}" if true[node] < math.inf else "unreachable"
            raise Wrong(
                f"Call {step + 1} of graph.edges is for {show(node)}, which is {where}. "
                f"The next node to settle is {next_up(step)}.",
                at={"step": step, "node": node},
            )
        settled.add(node)
    if len(trace) < len(due) and due[len(trace)] < math.inf:
        raise Wrong(
            "You stopped before calling graph.edges for every reachable node. "
            f"The next node to settle is {next_up(len(trace))}.",
            at={"step": len(trace)},
        )


dijkstra.cost(
    "It takes O((V + E) log V) steps. (A scan for the nearest node, in O(V²), is another "
    "textbook's convention.)"
    if FRONTIER == "heap"
    else "It takes O(V² + E log V) steps.",
    points=2,
)


@reconstruct_path.answer(points=2)
def path(source: Any, target: Any, answer: list[Any], expected: list[Any]) -> None:
    """It returns the nodes from the source to the target, or [] if there is no path."""
    if answer != expected:
        truth = (
            f"the path from {show(source)} to {show(target)} is {show(expected)}"
            if expected
            else f"{show(target)} is unreachable, so the path is []"
        )
        raise Wrong(f"You returned {show(answer)}, but {truth}.", at={"node": target})
