from collections import deque
from typing import Any

from grader import Mistakes

BOTH = "depth_limited iterative_deepening"
GOAL = "        if problem.is_goal(state):\n            return []\n"
LIMIT = '        if depth == limit:\n            return "cutoff"\n'

mistakes = Mistakes()
mistakes.edit(
    BOTH,
    "bars every state that it has expanded, not just those on the current path",
    {"        on_path.remove(state)\n": ""},
    hint="A state first met near the limit may be met again higher up, with more depth to spare.",
)
mistakes.edit(
    "depth_limited",
    "does not bar repeats on the current path",
    {"if child not in on_path:": "if True:", "on_path.remove": "on_path.discard"},
    hint="Going round a cycle finds nothing new, and makes a finite problem look endless.",
)
mistakes.edit(
    "depth_limited",
    "cuts a state off before it tests for the goal",
    {GOAL + LIMIT: LIMIT + GOAL},
    hint="A goal that lies exactly at the limit counts.",
)
mistakes.edit(
    "depth_limited",
    "goes one level past the limit",
    {"depth == limit": "depth > limit"},
    hint="The initial state is at depth 0, and a state at the limit is not expanded.",
)
mistakes.edit(
    "depth_limited",
    "reports only how the last successor ended",
    {"outcome = outcome or below": "outcome = below"},
    hint="A cut-off under any successor means that a deeper search might succeed.",
)
mistakes.edit(
    "depth_limited",
    "gives up at the first cut-off",
    {"outcome = outcome or below": "if below:\n                    return below"},
    hint='"cutoff" is not a plan, though Python treats it as true. Later successors may hold '
    "a goal.",
)
mistakes.edit(
    "depth_limited",
    "does not tell a cut-off from a failure",
    {'            return "cutoff"': "            return None"},
    hint="Iterative deepening must know whether a higher limit could find anything more.",
)
mistakes.edit(
    BOTH,
    "enters successors from last to first",
    {"in problem.actions(state)": "in reversed(problem.actions(state))"},
    hint="A stack gives back last what was put in first.",
)
mistakes.edit(
    BOTH,
    "returns the actions backwards",
    {"[action, *below]": "[*below, action]"},
    hint="As the recursion unwinds, it meets the last action first.",
)
mistakes.edit(
    "depth_limited",
    "tests for the goal when a state is generated",
    {
        "        for action in problem.actions(state):\n": """\
        actions = problem.actions(state)
        for action in actions:
            if problem.is_goal(problem.result(state, action)):
                return [action]
        for action in actions:\n"""
    },
    hint="Here a state is tested when it is entered, after its elder siblings have been searched.",
)
mistakes.edit(
    "iterative_deepening",
    "takes the empty plan for a failure",
    {"            return outcome\n": "            return outcome or None\n"},
    hint="If the initial state is a goal, the plan is [], which Python treats as false.",
)
mistakes.edit(
    "iterative_deepening",
    "doubles the limit each time",
    {"depth_limited(problem, limit)\n": "depth_limited(problem, 2**limit // 2)\n"},
    hint="If a limit is skipped, the first goal found need not be a shallowest one.",
)
mistakes.edit(
    "iterative_deepening",
    "holds on to every state that it has seen",
    {
        "    on_path = set()\n": "    on_path, seen = set(), []\n",
        "            if child not in": (
            "            seen.append(child)\n            if child not in"
        ),
    },
    hint="Only the current path, and the successors that wait along it, are needed.",
)


@mistakes.variant(
    "iterative_deepening",
    "searches breadth first",
    hint="That finds the same plan, but holds a whole level of states at once.",
)
def breadth_first(problem: Any) -> list[Any] | None:
    queue: deque[Any] = deque([(problem.initial_state(), [])])
    seen = {queue[0][0]}
    while queue:
        state, plan = queue.popleft()
        if problem.is_goal(state):
            return list(plan)
        for action in problem.actions(state):
            child = problem.result(state, action)
            if child not in seen:
                seen.add(child)
                queue.append((child, [*plan, action]))
    return None
