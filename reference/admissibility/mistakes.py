import math
from typing import Any

from grader import Mistakes

Table = dict[Any, Any]

mistakes = Mistakes()

EXCEEDS = "h[node] > true[node]"
COSTS = "true = true_costs(graph, goals)"
PUSH = "heapq.heappush(heap, (distance + step, before))"
GOAL_TEST = "any(h[goal] != 0 for goal in goals)"
EDGE_TEST = "h[u] <= cost + h[v]"
EDGES = "for u in graph for v, cost in graph[u].items()"
EXACT = "A float holds about 16 digits, and costs have up to 19. Stay with ints throughout."
DIRECTED = "An edge from u to v does not lead from v to u."


def by_cost(name: str, edits: dict[str, str], hint: str) -> None:
    mistakes.edit("overestimated is_admissible", name, edits, hint=hint)


def by_edge(name: str, edits: dict[str, str], hint: str) -> None:
    mistakes.edit("is_consistent", name, edits, hint=hint)


by_cost(
    "takes an exact estimate for an overestimate",
    {EXCEEDS: "h[node] >= true[node]"},
    "An estimate may equal the true cost.",
)
by_cost(
    "looks for estimates that are too low",
    {EXCEEDS: "h[node] < true[node]"},
    "Which way round is your comparison? An admissible heuristic may underestimate.",
)
by_cost(
    "measures costs from the goals, not to them",
    {"into[head][tail]": "into[tail][head]"},
    "A search that starts at the goals must follow each edge against its direction.",
)
by_cost(
    "follows edges in both directions",
    {
        "into[head][tail] = length": "into[head][tail] = into[tail][head] = "
        "min(length, graph[head].get(tail, length))"
    },
    DIRECTED,
)
by_cost(
    "measures costs to only one of the goals",
    {"in sorted(goals)]": "in list(goals)[:1]]"},
    "A true cost is that of the cheapest path to any goal.",
)
by_cost(
    "measures costs to only the goal with the lowest label",
    {"in sorted(goals)]": "in [min(goals)]]"},
    "A true cost is that of the cheapest path to any goal.",
)
by_cost(
    "counts edges instead of adding their costs",
    {"distance + step": "distance + 1"},
    "A true cost is the sum of the costs along a path.",
)
by_cost(
    "ignores edges that cost 0",
    {PUSH: f"step and {PUSH}"},
    "An edge that costs nothing is still an edge.",
)
by_cost(
    "keeps the cost of the path with fewest edges, searching breadth-first from the goals",
    {"heapq.heappop(heap)": "heap.pop(0)", PUSH: "heap.append((distance + step, before))"},
    "The first path that is found need not be the cheapest.",
)
by_cost(
    "fixes a node's cost when the search from the goals first sees it",
    {PUSH: f"if all(before != waiting for _, waiting in heap): {PUSH}"},
    "A cost is final only once its node is the cheapest of those waiting.",
)
by_cost(
    "gives a true cost of 0 to a node that reaches no goal",
    {"settled.get(node, math.inf)": "settled.get(node, 0)"},
    "With no path to a goal, the true cost is infinite.",
)
by_cost(
    "counts every node that reaches no goal as overestimated",
    {"settled.get(node, math.inf)": "settled.get(node, -1)"},
    "With no path to a goal, the true cost is infinite. Can an estimate exceed that?",
)
by_cost(
    "does not test the estimates of the goals",
    {EXCEEDS: f"node not in goals and {EXCEEDS}"},
    "A goal has a true cost too.",
)
by_cost(
    "skips every node whose true cost is 0",
    {EXCEEDS: f"true[node] and {EXCEEDS}"},
    'A bare `if cost` cannot tell a cost of 0 from "no path".',
)
by_cost(
    "adds up costs as floats",
    {"(0, goal)": "(0.0, goal)"},
    EXACT,
)
by_cost(
    "compares each estimate with its neighbours' estimates, not with the true cost",
    {
        EXCEEDS: "(h[node] > 0 and node in goals) or "
        "any(h[node] > c + h[n] for n, c in graph[node].items())"
    },
    "That tests consistency. A heuristic can be admissible without being consistent.",
)
by_cost(
    "looks only at edges that lead straight to a goal",
    {PUSH: f"node in goals and {PUSH}"},
    "The cheapest path to a goal may have many edges.",
)
by_cost(
    "updates the costs in a single pass over the edges",
    {
        COSTS: "true = {n: 0 if n in goals else math.inf for n in graph}\n"
        "    for n in graph:\n"
        "        true[n] = min([true[n], *(c + true[m] for m, c in graph[n].items())])"
    },
    "A cost that falls late in the pass may lower one that you have already worked out.",
)
by_cost(
    "measures the cost to the farthest goal that can be reached",
    {
        COSTS: "each = [true_costs(graph, {goal}) for goal in goals]\n"
        "    true = {n: max((t[n] for t in each if t[n] < math.inf), default=math.inf) "
        "for n in graph}"
    },
    "A true cost is that of the cheapest path to any goal.",
)
mistakes.edit(
    "overestimated",
    "returns the nodes that are not overestimated",
    {EXCEEDS: "h[node] <= true[node]"},
    hint="Return the nodes that break the rule, not those that keep it.",
)
mistakes.edit(
    "is_admissible",
    "gives the opposite answer",
    {"not overestimated(graph, goals, h)": "bool(overestimated(graph, goals, h))"},
    hint="A heuristic is admissible when there is no overestimated node.",
)

by_edge(
    "does not test that h is 0 at the goals",
    {GOAL_TEST: "False"},
    "Consistency has two conditions, and one of them is not about edges.",
)
by_edge(
    "is content if h is 0 at one of the goals",
    {GOAL_TEST: "all(h[goal] != 0 for goal in goals)"},
    "h must be 0 at every goal.",
)
by_edge(
    "tests h at only one of the goals",
    {GOAL_TEST: "h[next(iter(goals))] != 0"},
    "h must be 0 at every goal.",
)
by_edge(
    "tests h only at goals that have an edge leaving them",
    {GOAL_TEST: "any(h[goal] != 0 for goal in goals if graph[goal])"},
    "Is your test of the goals inside the loop over a node's edges?",
)
by_edge(
    "rejects an edge along which h falls by exactly its cost",
    {EDGE_TEST: "h[u] < cost + h[v]"},
    "The two sides may be equal.",
)
by_edge(
    "tests each edge the wrong way round",
    {EDGE_TEST: "h[v] <= cost + h[u]"},
    "Which end of an edge is limited by the other? Think of the way to a goal through that edge.",
)
by_edge(
    "limits how far h may rise along an edge, as well as how far it may fall",
    {EDGE_TEST: "abs(h[u] - h[v]) <= cost"},
    f"That is the rule for undirected graphs. {DIRECTED}",
)
by_edge(
    "leaves the edge's cost out of the test",
    {EDGE_TEST: "h[u] <= h[v]"},
    "h may fall along an edge. By how much?",
)
by_edge(
    "leaves the neighbour's estimate out of the test",
    {EDGE_TEST: "h[u] <= cost"},
    "The way to a goal goes on after the edge.",
)
by_edge(
    "takes every edge to cost 1",
    {EDGE_TEST: "h[u] <= 1 + h[v]"},
    "Each edge has a cost of its own.",
)
by_edge(
    "does not test edges that cost 0",
    {EDGES: f"{EDGES} if cost"},
    "An edge that costs nothing is still an edge.",
)
by_edge(
    "does not test edges that lead into a goal",
    {EDGES: f"{EDGES} if v not in goals"},
    "The rule holds on every edge.",
)
by_edge(
    "does not test edges that lead to no goal",
    {EDGES: f"{EDGES} if true_costs(graph, goals)[v] < math.inf"},
    "The rule holds on every edge, whether or not a goal lies beyond it.",
)
by_edge(
    "tests only the first edge from each node",
    {EDGES: "for u in graph for v, cost in list(graph[u].items())[:1]"},
    "Does a `return` or a `break` end your loop early?",
)
by_edge(
    "is content if one edge from each node keeps the rule",
    {
        f"{EDGE_TEST} {EDGES}": f"any({EDGE_TEST} for v, cost in graph[u].items()) "
        "for u in graph if graph[u]"
    },
    "The rule holds on every edge.",
)
by_edge(
    "tests admissibility instead of consistency",
    {f"all({EDGE_TEST} {EDGES})": "is_admissible(graph, goals, h)"},
    "A heuristic can be admissible without being consistent. Consistency is about single edges.",
)


@mistakes.symptom(
    "overestimated",
    "finds some nodes that reach no goal to be overestimated",
    hint="With no path to a goal, the true cost is infinite. Can an estimate exceed that?",
)
def blames_dead_ends(answer: set[Any], expected: set[Any], facts: Table) -> bool:
    return answer > expected and all(facts.get(node) == math.inf for node in answer - expected)
