from typing import Any

from grader import Mistakes
from grader.kinds.memo import stores

Memo = dict[int, int]

mistakes = Mistakes()

# Pieces of the reference.
BASE = "    if n < 2:\n        return n\n"
LOOKUP = "if n not in memo:"
SUM = "fib_memo(n - 1, memo) + fib_memo(n - 2, memo)"
STORE = f"memo[n] = {SUM}"
RESULT = "return memo[n]"
SEEDS = "table = [0, 1]"
TABLE = "return table[: n + 1]"


def memoised(name: str, hint: str, *styles: dict[str, str]) -> None:
    for edits in styles:
        mistakes.edit("fib_memo", name, edits, hint=hint)


def tabulated(name: str, hint: str, *styles: dict[str, str]) -> None:
    for edits in styles:
        mistakes.edit("fib_table", name, edits, hint=hint)


memoised(
    "stores nothing in the memo that it is given",
    "The caller's dict must gain the values. A copy, or a cache of your own, will not do.",
    {STORE: f"return {SUM}"},
)
memoised(
    "replaces an empty memo with a new dict",
    "An empty dict is false, so `memo or {}` and `if not memo` throw the caller's dict away.",
    {BASE: f"    memo = memo or {{0: 0}}\n{BASE}"},
)
memoised(
    "stores values but never looks them up",
    "Before you work a value out, ask whether memo has it already.",
    {LOOKUP: "if True:"},
)
memoised(
    "stores a value again after finding it in memo",
    "A value that is known is returned as it is. Check the indentation of your store.",
    {RESULT: f"else:\n        memo[n] = memo[n]\n    {RESULT}"},
)
memoised(
    "recurses before it looks in memo",
    "A known value needs nothing below it. The lookup must come before the recursive calls.",
    {STORE: "memo[n] = value", LOOKUP: f"value = {SUM}\n    {LOOKUP}"},
)
memoised(
    "does not pass memo to its recursive calls",
    "Every call must read and write the same dict, not a copy or a new one.",
    {SUM: SUM.replace(", memo)", ", {})")},
)
memoised(
    "has each call store the results of the calls that it makes",
    "Then a value is stored once for each caller. Let each call store its own result.",
    {
        STORE: "memo[n - 1] = fib_memo(n - 1, memo)\n        memo[n - 2] = fib_memo(n - 2, memo)\n"
        "        memo[n] = memo[n - 1] + memo[n - 2]"
    },
)
memoised(
    "treats F(2) as a base case, and so never stores it",
    "Only F(0) and F(1) are free. F(2) is stored like any other needed value.",
    {BASE: "    if n <= 2:\n        return min(n, 1)\n"},
)
memoised(
    "stores the values below F(n), but not F(n) itself",
    "F(n) is needed too, so the outermost call must store it.",
    {
        "memo: dict[int, int]": "memo, top=True",
        STORE: f"value = {SUM.replace(', memo)', ', memo, False)')}\n"
        "        if top: return value\n        memo[n] = value",
    },
)
memoised(
    "takes F(0) to be 1",
    "Some books start the sequence 1, 1. Here F(0) = 0 and F(1) = 1.",
    {BASE: "    if n < 2:\n        return 1\n"},
    {BASE: "    if n < 2:\n        return memo.get(n, 1)\n"},
    {BASE: "    if n <= 2:\n        return 1\n"},
    {BASE: "    if n == 0:\n        return 1\n" + BASE, SUM: SUM + " - (n == 2)"},
)
memoised(
    "expects memo to hold F(0) and F(1) already",
    "memo may be empty, or hold any entries at all. Handle the base cases without its help.",
    {BASE: "    if n < 2:\n        return memo[n]\n"},
)
memoised(
    "adds F(0) and F(1) only to a memo that is empty",
    "A memo that has entries may still lack those two.",
    {BASE: "    if not memo: memo.update({0: 0, 1: 1})\n    if n < 2:\n        return memo[n]\n"},
)
memoised(
    "expects F(n-2) to be in memo once F(n-1) is known",
    "memo may have gaps. A known F(n-1) says nothing about what lies below it.",
    {SUM: "fib_memo(n - 1, memo) + (memo[n - 2] if n > 3 else n - 2)"},
)
memoised(
    "stores a value but does not return it",
    "Check that every path through the function ends in a `return`.",
    {STORE: f"{STORE}\n        return None"},
)

BOTTOM_UP = "Top-down, a known value hides what lies below it. Start from n, and ask what it needs."


@mistakes.variant("fib_memo", "fills memo from the bottom up, needed or not", hint=BOTTOM_UP)
def fills_every_gap(n: int, memo: Memo) -> int:
    for k in range(2, n + 1):
        if k not in memo:
            memo[k] = memo.get(k - 1, k - 1) + memo.get(k - 2, k - 2)
    return memo.get(n, n)


@mistakes.variant("fib_memo", "fills memo from the bottom up, needed or not", hint=BOTTOM_UP)
def fills_gaps_unless_known(n: int, memo: Memo) -> int:
    for k in range(2, 0 if n in memo else n + 1):
        if k not in memo:
            memo[k] = memo.get(k - 1, k - 1) + memo.get(k - 2, k - 2)
    return memo.get(n, n)


tabulated(
    "returns F(0) and F(1) even when n is 0",
    "The table has n + 1 entries, also for the smallest n.",
    {TABLE: "return table"},
)
tabulated(
    "returns an empty table when n is 0",
    "The table runs from F(0) to F(n), so it always has an entry.",
    {TABLE: "return table[: n + 1] if n else []"},
)
tabulated(
    "sets F(1) in a table that has no room for it",
    "When n is 0, the table has only one entry.",
    {SEEDS: f"[0, 1][: n + 1][1]\n    {SEEDS}"},
)
tabulated(
    "stops one short of F(n)",
    "The table includes F(n), and range() leaves out its end.",
    {TABLE: "return table[:n]"},
    {"range(2, n + 1)": "range(2, n)"},
)
tabulated(
    "goes on past F(n)",
    "The table has n + 1 entries, counting those that it starts with.",
    {"range(2, n + 1)": "range(2, n + 2)", TABLE: "return table"},
    {"range(2, n + 1)": "range(2, n + 2)", TABLE: "return table if n > 1 else table[: n + 1]"},
)
tabulated(
    "starts the table at F(1)",
    "Some books start the sequence 1, 1. Here F(0) = 0 and F(1) = 1.",
    {SEEDS: "table = [1, 1]"},
    {TABLE: "return table[1 : n + 1]"},
)
tabulated(
    "returns F(n) alone",
    "fib_table returns the whole list, from F(0) to F(n).",
    {TABLE: "return table[n]"},
)
tabulated(
    "returns the table as a dict",
    "fib_table returns a list, in which F(k) stands at index k.",
    {TABLE: "return dict(enumerate(table[: n + 1]))"},
)
tabulated(
    "doubles the last entry instead of adding the last two",
    "If you keep two variables, is the older one overwritten before it has been used?",
    {"table[k - 1] + table[k - 2]": "2 * table[k - 1]"},
    {"table[k - 1] + table[k - 2]": "2 * table[k - 1] - (k == 2)"},
)


@mistakes.symptom(
    "fib_memo",
    "stores something in memo before the value is known",
    hint="A placeholder counts as a store. Write to memo once, when you have the value.",
)
def placeholder(n: int, trace: list[Any]) -> bool:
    found = [(k, value) for k, value in stores(trace) if k >= 2]
    return bool(found) and found[0][0] == n and found[0][1] in (None, 0, -1)


@mistakes.symptom(
    "fib_memo",
    "removes entries from memo",
    hint="The caller may use the memo again, so it keeps all that it had and all that you add.",
)
def removes(trace: list[Any]) -> bool:
    return any(isinstance(event, tuple) and event[:1] == ("remove",) for event in trace)


@mistakes.symptom(
    "fib_memo",
    "stores values that memo already holds",
    hint="Write to memo only where you have just looked and found nothing.",
)
def stores_again(n: int, memo: Memo, trace: list[Any]) -> bool:
    keys = [*memo, *(k for k, _ in stores(trace))]
    keys = [k for k in keys if k >= 2]
    return len(set(keys)) < len(keys) and not placeholder(n, trace) and not removes(trace)
