from typing import Any

from grader import Mistakes

from .solution import Graph

mistakes = Mistakes()
RESULT = "order if len(order) == len(graph) else None"
READY = "deque(node for node in graph if waiting_for[node] == 0)"

mistakes.edit(
    "in_degrees",
    "counts the edges that leave a node",
    {"degree[v] += 1": "degree[u] += 1"},
    hint="An edge from u to v adds to the count of only one of them. Which?",
)
mistakes.edit(
    "in_degrees",
    "leaves out the nodes that nothing points to",
    {"dict.fromkeys(graph, 0)": "{}", "degree[v] += 1": "degree[v] = degree.get(v, 0) + 1"},
    hint="Those nodes are where an order can start, so they need an entry too.",
)
mistakes.edit(
    "in_degrees toposort",
    "counts a repeated edge once",
    {"for v in graph[u]": "for v in set(graph[u])"},
    hint="`v in graph[u]` is true once, however many edges there are. Each repeat is an edge.",
)
mistakes.edit(
    "toposort",
    "never reports a cycle",
    {RESULT: "order"},
    hint="The nodes on a cycle never become ready. How can you tell, once the loop has ended?",
)
mistakes.edit(
    "toposort",
    "returns an empty list for a cycle",
    {"else None": "else []"},
    hint="[] is the order of the empty graph. A cycle has an answer of its own.",
)
mistakes.edit(
    "toposort",
    "reports a cycle only when no node is ready at the start",
    {RESULT: "order if order or not graph else None"},
    hint="A cycle may lie further in, behind nodes that can be placed.",
)
mistakes.edit(
    "toposort",
    "takes the empty graph for a cycle",
    {RESULT: "order if order and len(order) == len(graph) else None"},
    hint="No node is ready in the empty graph, but none is left over either.",
)
mistakes.edit(
    "toposort",
    "starts from only one node",
    {READY: "deque([node for node in graph if waiting_for[node] == 0][:1])"},
    hint="Several nodes may have no edge pointing in, and no edge will lead you to the others.",
)
mistakes.edit(
    "toposort",
    "forgets nodes that have no edges",
    {READY: "deque(node for node in graph if waiting_for[node] == 0 and graph[node])"},
    hint="Do you collect the nodes from the edges? Every key of the dict is a node.",
)
mistakes.edit(
    "toposort",
    "returns the order backwards",
    {"return order if": "return order[::-1] if"},
    hint="graph[u] lists what comes after u, and not what u depends on.",
)
mistakes.edit(
    "toposort",
    "places a node as soon as one edge reaches it",
    {"if waiting_for[neighbour] == 0": "if neighbour not in order and neighbour not in ready"},
    hint="That is breadth-first order. A node must wait for all the nodes that point to it.",
)
mistakes.edit(
    "toposort",
    "overlooks an edge from a node to itself",
    {"degree[v] += 1": "degree[v] += u != v"},
    hint="Such a node would have to come before itself, so that edge is a cycle.",
)


@mistakes.variant(
    "toposort",
    "takes any node that it meets twice for a cycle",
    hint="Two paths may join without forming a cycle. Is the node still on the current path?",
)
def met_twice(graph: Graph) -> list[Any] | None:
    seen, finished = set(), []

    def visit(node: Any) -> bool:
        if node in seen:
            return False
        seen.add(node)
        acyclic = all(map(visit, graph[node]))
        finished.append(node)
        return acyclic

    return finished[::-1] if all(node in seen or visit(node) for node in graph) else None
