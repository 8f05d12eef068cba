from grader import Mistakes

IMPROVES = "if cost < best.get(child, math.inf):"
GREEDY_PUSH = "heapq.heappush(frontier, (h(child), cost, [*path, child]))"
PRIORITY = "(cost + h(child), cost,"

mistakes = Mistakes()
mistakes.edit(
    "manhattan",
    "lets the two differences cancel",
    {"abs(a[0] - b[0]) + abs(a[1] - b[1])": "abs(a[0] - b[0] + a[1] - b[1])"},
    hint="Steps up do not make up for steps to the right. Each difference counts by its size.",
)
mistakes.edit(
    "euclidean",
    "returns the square of the distance",
    {"math.sqrt(": "("},
    hint="The square overestimates, so A* would no longer find cheapest paths with it.",
)
mistakes.edit(
    "greedy",
    "adds the path's cost to the priority",
    {"(h(child), cost,": "(h(child) + cost, cost,"},
    hint="Greedy search looks only ahead. The cost so far plays no part in its choices.",
)
mistakes.edit(
    "greedy",
    "chooses only among the last state's successors",
    {"            return path, g\n": "            return path, g\n        frontier.clear()\n"},
    hint="That is hill climbing. Best-first search keeps every state that it has not yet expanded.",
)
mistakes.edit(
    "greedy",
    "marks a state only when it is expanded, and so expands some twice",
    {
        "                reached.add(child)\n": "",
        "            return path, g\n": "            return path, g\n        reached.add(state)\n",
    },
    hint="A state can be generated again while it is still waiting in the frontier.",
)
mistakes.edit(
    "greedy",
    "returns the goal's priority as the path's cost",
    {"return path, g\n": "return path, int(_h)\n"},
    hint="The priority is only an estimate of what is left. Add up the actions' costs as well.",
)
mistakes.edit(
    "astar",
    "never reopens an expanded state",
    {
        "    best = {start: 0}\n": "    best = {start: 0}\n    closed = set()\n",
        "            return path, best[state]\n": (
            "            return path, best[state]\n        closed.add(state)\n"
        ),
        IMPROVES: "if child not in closed and cost < best.get(child, math.inf):",
    },
    hint="That is safe only if h is consistent. Here a cheaper path to an expanded state may "
    "turn up.",
)
mistakes.edit(
    "astar",
    "keeps the first path that it finds to each state",
    {IMPROVES: "if child not in best:"},
    hint="A state that has been generated may yet be reached more cheaply.",
)
mistakes.edit(
    "astar",
    "tests for the goal when a state is generated",
    {
        "                best[child] = cost\n": """                best[child] = cost
                if problem.is_goal(child):
                    return [*path, child], cost\n"""
    },
    hint="The first path that reaches a goal need not be the cheapest.",
)
mistakes.edit(
    "astar",
    "ignores the heuristic",
    {PRIORITY: "(cost, cost,"},
    hint="That is uniform-cost search: it finds a cheapest path, but expands more than it need.",
)
mistakes.edit(
    "astar",
    "orders the frontier by h alone",
    {PRIORITY: "(h(child), cost,"},
    hint="That is greedy search. A* also counts what the path has cost so far.",
)
mistakes.edit(
    "astar",
    "uses the parent's estimate for the child",
    {PRIORITY: "(cost + h(state), cost,"},
    hint="A state's priority is its own g plus its own h.",
)
mistakes.edit(
    "astar",
    "adds up the estimates along the path",
    {PRIORITY: "(_f + cost - g + h(child), cost,"},
    hint="A child's g builds on its parent's g, not on its parent's priority.",
)
mistakes.edit(
    "astar",
    "expands a state again when an old entry for it leaves the heap",
    {"if g > best[state]:": "if False:"},
    hint="After a cheaper path is found, the dearer entry is still in the heap. What becomes "
    "of it?",
)
