from typing import Any

from grader import Mistakes
from grader.kinds.puzzles import River

RIVER = "crossings river_space river_plan"
DEPTH_FIRST = {
    "name": "does not search in order of the number of crossings",
    "hint": "The first plan found is the shortest only if shorter plans are all tried before it.",
}

mistakes = Mistakes()
mistakes.edit(
    "coin_space",
    "only turns heads into tails",
    {"in enumerate(state)]": 'in enumerate(state) if face == "H"]'},
    hint="Every flip can be undone, so each state has as many moves as there are coins.",
)
mistakes.edit(
    "coin_plan",
    "takes only all heads for a goal",
    {' or plans.get("T" * len(start))': ""},
    hint="All tails will do as well.",
)
mistakes.edit(
    "coin_plan",
    "stops at the first goal, with flips to spare",
    {"range(flips):\n": "range(flips):\n        if any(len(set(s)) == 1 for s in plans): break\n"},
    hint="The plan must use exactly that many flips, even if fewer would do.",
)
mistakes.edit(
    "coin_plan",
    "never returns to a state",
    {"in flipped(end)}": "in flipped(end) if after not in plan}"},
    hint="The same coins with fewer flips left are a different situation. A flip may be undone.",
)
mistakes.edit(
    RIVER,
    "checks only the left bank",
    {" and is_safe(*right)": ""},
    hint="The state names only the left bank, but everyone else is on the right one.",
)
mistakes.edit(
    "crossings river_space",
    "takes a bank without missionaries for unsafe",
    {"missionaries == 0 or ": ""},
    hint="Where there are no missionaries, there is nobody to outnumber.",
)
mistakes.edit(
    RIVER,
    "lets the boat cross empty",
    {"1 <= m_aboard": "0 <= m_aboard"},
    hint="Somebody has to row.",
)
mistakes.edit(
    "crossings",
    "applies the rule inside the boat too",
    {"if possible and": "if possible and is_safe(m_aboard, c_aboard) and"},
    hint="Some books do. Here only the two banks have to be safe.",
)
mistakes.edit(
    "crossings",
    "assumes a boat for two",
    {"c_aboard <= boat": "c_aboard <= min(boat, 2)"},
    hint="The loads that fit depend on boat.",
)
mistakes.edit(
    "river_space",
    "does not go on from the goal",
    {"if after not in plans:": "if after not in plans and state != GOAL:"},
    hint="The boat can go back from the goal, and some states can be reached in no other way.",
)
mistakes.edit("river_plan", edits={"frontier.popleft()": "frontier.pop()"}, **DEPTH_FIRST)


@mistakes.symptom("river_plan", **DEPTH_FIRST)
def roundabout(missionaries: int, cannibals: int, boat: int, answer: Any) -> bool:
    return bool(answer) and not River(missionaries, cannibals, boat).flaw_in_plan(answer)
