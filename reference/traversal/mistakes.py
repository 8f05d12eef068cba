from typing import Any

from grader import Mistakes

Graph = dict[Any, list[Any]]

mistakes = Mistakes()

IN_ORDER = "The order of each list of neighbours is part of the input. Keep to it."
ONE_WAY = "An edge from u to v does not lead from v to u."
ONLY_REACHABLE = "Only nodes that can be reached from the start belong in the result."
WITH_START = "The start is reachable from itself, and comes first."
SEARCH_ORDER = "A set has no order, and sorting loses it. Record each node as the search visits it."
BOTH_WAYS = "graph[{0}] + [w for w in graph if {0} in graph[w] and w not in graph[{0}]]"


def in_bfs(name: str, edits: dict[str, str], hint: str) -> None:
    mistakes.edit("bfs", name, edits, hint=hint)


def in_dfs(name: str, edits: dict[str, str], hint: str) -> None:
    mistakes.edit("dfs", name, edits, hint=hint)


def either(name: str, neighbours: str = "graph[{0}]", result: str = "{0}", *, hint: str) -> None:
    """A mistake in reading a node's neighbours, or in what is made of the finished order."""
    for edit, node, order in [(in_bfs, "node", "order"), (in_dfs, "u", "entered")]:
        edits = {
            f"graph[{node}]": neighbours.format(node),
            f"return {order}": f"return {result.format(order)}",
        }
        edit(name, edits, hint)


either("sorts each node's neighbours", "sorted(graph[{0}])", hint=IN_ORDER)
either("takes neighbours in the order of a set", "list(set(graph[{0}]))", hint=IN_ORDER)
either("follows edges in both directions", BOTH_WAYS, hint=ONE_WAY)
either("leaves out the start", result="{0}[1:]", hint=WITH_START)
either("returns the nodes sorted", result="sorted({0})", hint=SEARCH_ORDER)
either("returns the nodes in the order of a set", result="list(set({0}))", hint=SEARCH_ORDER)
either(
    "follows only the first edge from each node",
    "graph[{0}][:1]",
    hint="Does a `return` or a `break` end your loop over the neighbours early?",
)
either(
    "returns nothing for a start without neighbours",
    result="{0} if graph[start] else []",
    hint=WITH_START,
)

in_bfs(
    "uses a stack where a queue is needed",
    {"popleft()": "pop()"},
    "Breadth-first search takes the node that has waited longest. Which end do you take from?",
)
in_bfs(
    "does not mark the start as seen",
    {"seen = {start}": "seen = set()"},
    "An edge may lead back to the start.",
)
in_bfs(
    "marks a node when it leaves the queue, but never skips one that was queued twice",
    {"seen.add(neighbour)": "pass", "order.append(node)": "order.append(node); seen.add(node)"},
    "While a node waits in the queue, another edge may lead to it.",
)
in_bfs(
    "queues a repeated neighbour twice",
    {
        "in graph[node]:": "in [v for v in graph[node] if v not in seen]:",
        "if neighbour not in seen:": "if True:",
    },
    "A list may repeat a neighbour. Is the first copy marked by the time you test the second?",
)
in_bfs(
    "takes neighbours from last to first",
    {"in graph[node]:": "in graph[node][::-1]:"},
    "A queue keeps the order in which nodes go in, so it needs no reversing.",
)
in_bfs(
    "stops at the first neighbour that it has seen before",
    {"if neighbour not in seen:": "if neighbour in seen: break\n            else:"},
    "A neighbour that has been seen says nothing about those listed after it.",
)
in_bfs(
    "goes on to the nodes that cannot be reached",
    {
        "queue.append(neighbour)": "queue.append(neighbour)\n"
        "        if not queue:\n"
        "            queue.extend([v for v in graph if v not in seen][:1]); seen.update(queue)"
    },
    ONLY_REACHABLE,
)


@mistakes.variant(
    "bfs",
    "sorts each level of the search",
    hint="Within a level, nodes come in the order in which they were found.",
)
def sorted_levels(graph: Graph, start: Any) -> list[Any]:
    order, level = [], [start]
    while level:
        order += level
        level = sorted({v for u in level for v in graph[u]} - set(order))
    return order


@mistakes.variant(
    "bfs",
    "keeps each level of the search in a set",
    hint="A set has no order. Within a level, nodes come in the order in which they were found.",
)
def unordered_levels(graph: Graph, start: Any) -> list[Any]:
    order, level = [], {start}
    while level:
        order += level
        level = {v for u in level for v in graph[u] if v not in order}
    return order


@mistakes.variant(
    "bfs",
    "lists a node's neighbours, and then searches fully from each in turn",
    hint="Every node two edges from the start comes before any node three edges from it.",
)
def by_recursion(graph: Graph, start: Any) -> list[Any]:
    order = [start]

    def expand(node: Any) -> None:
        new = [v for v in dict.fromkeys(graph[node]) if v not in order]
        order.extend(new)
        for v in new:
            expand(v)

    expand(start)
    return order


@mistakes.variant(
    "bfs",
    "searches depth-first",
    hint="All of the start's neighbours come before any of theirs.",
)
def depth_first(graph: Graph, start: Any) -> list[Any]:
    return list(walk(graph, start, {}, []))


in_dfs(
    "follows another textbook's convention, both in when it marks a node and in which neighbour "
    "it takes first",
    {'MARKING == "push"': 'MARKING != "push"', 'STACK_TAKES == "first"': 'STACK_TAKES != "first"'},
    "Read what the spec says on each. A stack hands back the last node pushed, and a node that is "
    "marked while it waits cannot be reached again by a deeper way.",
)
in_dfs(
    "tests a node when it is found, but not again when its turn comes",
    {'MARKING == "push"': "False", "if not on_push and u in marked:": "if False:"},
    "While a node waits for its turn, the search may reach it by another edge.",
)
in_dfs(
    "stops when it pops a node that it has already visited",
    {'MARKING == "push"': "False", "continue": "break"},
    "Other nodes may still be waiting under that one.",
)
in_dfs(
    "does not mark the start as visited",
    {"{start} if on_push else set()": "set()", "marked.add(u)": "entered and marked.add(u)"},
    "An edge may lead back to the start.",
)
in_dfs(
    "goes on to the nodes that cannot be reached",
    {"stack = [start]": "stack = [*reversed(graph), start]", 'MARKING == "push"': "False"},
    ONLY_REACHABLE,
)


def walk(graph: Graph, node: Any, entered: dict[Any, None], left: list[Any]) -> dict[Any, None]:
    entered[node] = None
    for neighbour in graph[node]:
        if neighbour not in entered:
            walk(graph, neighbour, entered, left)
    left.append(node)
    return entered


@mistakes.variant(
    "dfs",
    "lists a node when the search leaves it (post-order)",
    hint="A node is listed as the search enters it, before any node that is found from it.",
)
def post_order(graph: Graph, start: Any) -> list[Any]:
    left: list[Any] = []
    walk(graph, start, {}, left)
    return left


@mistakes.variant(
    "dfs",
    "returns the post-order reversed",
    hint="That is a topological order. List a node as the search enters it.",
)
def reverse_post_order(graph: Graph, start: Any) -> list[Any]:
    left: list[Any] = []
    walk(graph, start, {}, left)
    return left[::-1]


@mistakes.variant(
    "dfs",
    "searches breadth-first",
    hint="Depth-first search goes on from the node found last. Which end do you take from?",
)
def breadth_first(graph: Graph, start: Any) -> list[Any]:
    order = [start]
    for node in order:
        order += [v for v in dict.fromkeys(graph[node]) if v not in order]
    return order


@mistakes.variant(
    "dfs",
    "remembers only the nodes on the current path",
    hint="A node stays visited after the search backs out of it. Do all calls share one record??",
)
def path_only(graph: Graph, start: Any, path: tuple[Any, ...] = ()) -> list[Any]:
    order = [start]
    for v in graph[start]:
        if v not in (*path, start):
            order += path_only(graph, v, (*path, start))
    return order


@mistakes.variant(
    "dfs",
    "never backs up to try another neighbour",
    hint="Does a `return` end your loop over the neighbours after the first call?",
)
def no_backtracking(graph: Graph, start: Any) -> list[Any]:
    order = [start]
    for node in order:
        order += [v for v in graph[node] if v not in order][:1]
    return order


@mistakes.variant(
    "dfs",
    "stops at the first neighbour that it has visited before",
    hint="A neighbour that has been visited says nothing about those listed after it.",
)
def gives_up(graph: Graph, start: Any, order: Any = None) -> list[Any]:
    order = [] if order is None else order
    order.append(start)
    for v in graph[start]:
        if v in order:
            break
        gives_up(graph, v, order)
    return list(order)


@mistakes.symptom("bfs dfs", "lists nodes that cannot be reached", hint=ONLY_REACHABLE)
def too_many(graph: Graph, answer: list[Any], expected: list[Any]) -> bool:
    extra = answer[len(expected) :]
    unreachable = [node for node in graph if node not in expected]
    in_order = answer[: len(expected)] == expected
    return in_order and bool(extra) and all(node in unreachable for node in extra)


@mistakes.symptom(
    "bfs dfs",
    "visits some nodes more than once",
    hint="Is every node marked, the start too, before another edge can lead the search to it?",
)
def repeats(answer: list[Any], expected: list[Any]) -> bool:
    return len(answer) > len(expected) and set(map(repr, answer)) == set(map(repr, expected))
