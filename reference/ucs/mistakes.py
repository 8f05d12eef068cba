from grader import Mistakes

PUSH = "heapq.heappush(frontier, (cost, child))"
IMPROVES = "child not in best or cost < best[child]"

mistakes = Mistakes()
mistakes.edit(
    "ucs",
    "tests for the goal when a state is generated",
    {
        PUSH: f"""{PUSH}
                if problem.is_goal(child):
                    return path_to(child, parent), cost"""
    },
    hint="That suits breadth-first search. Here the first path to a goal need not be the cheapest.",
)
mistakes.edit(
    "ucs",
    "keeps the first path that it finds to each state",
    {IMPROVES: "child not in best"},
    hint="A state that is waiting in the frontier may yet be reached more cheaply.",
)
mistakes.edit(
    "ucs",
    "expands a state again when an old entry for it leaves the heap",
    {"if g > best[state]:": "if False:"},
    hint="After a cheaper path is found, the dearer entry is still in the heap. What becomes "
    "of it?",
)
mistakes.edit(
    "ucs",
    "orders the frontier by the last action's cost",
    {
        "g, state = heapq.heappop(frontier)": "_, g, state = heapq.heappop(frontier)",
        "[(0, start)]": "[(0, 0, start)]",
        PUSH: "heapq.heappush(frontier, (cost - g, cost, child))",
    },
    hint="A state's priority is the cost of the whole path from the initial state.",
)
mistakes.edit(
    "ucs",
    "takes states in the order of their arrival",
    {"heapq.heappop(frontier)": "frontier.pop(0)", PUSH: "frontier.append((cost, child))"},
    hint="That is breadth-first search, which counts actions and ignores what they cost.",
)
mistakes.edit(
    "ucs",
    "orders the heap by state instead of by cost",
    {
        "g, state = heapq": "state, g = heapq",
        "[(0, start)]": "[(start, 0)]",
        "(cost, child))": "(child, cost))",
    },
    hint="Tuples are compared from the left, so a heap goes by their first item.",
)
mistakes.edit(
    "ucs",
    "lowers a state's cost but keeps its old parent",
    {"parent[child] = state": "parent.setdefault(child, state)"},
    hint="When a cheaper path is found, what else that you know of the state is out of date?",
)
mistakes.edit(
    "ucs",
    "expands the goal before it stops",
    {
        "return path_to(state, parent), g": (
            "problem.actions(state)\n            return path_to(state, parent), g"
        )
    },
    hint="Test a state as soon as it leaves the frontier, before you ask for its actions.",
)
mistakes.edit(
    "ucs",
    "returns the path backwards",
    {"path[::-1]": "path"},
    hint="Following parents leads from the goal to the start.",
)
mistakes.edit(
    "ucs",
    "leaves the initial state out of the path",
    {"while state is not None": "while parent[state] is not None"},
    hint="The path begins with the initial state, which has no parent.",
)
mistakes.edit(
    "ucs",
    'takes a state called 0 or "" for the end of the path',
    {"while state is not None": "while state"},
    hint="Python treats 0 and the empty string as false, but they are states like any other.",
)
mistakes.edit(
    "ucs",
    "counts actions instead of adding their costs",
    {"g + problem.cost(state, action)": "g + 1"},
    hint="Actions differ in cost. The problem tells you each one's.",
)
