from grader import Mistakes

BLANK = "The blank is not a tile. Count it, and a state one move from the goal is estimated at 2."
EVERY = "all(h1(state) >= h2(state) for state in states)"

mistakes = Mistakes()
mistakes.edit("misplaced", "counts the blank", {" if tile != 0)": ")"}, hint=BLANK)
mistakes.edit("manhattan", "counts the blank", {"range(1, 9)": "range(9)"}, hint=BLANK)
mistakes.edit(
    "manhattan",
    "assumes the usual goal",
    {"goal.index(tile)": "tile - 1"},
    hint="The goal is an argument, and may have the tiles in any order.",
)
mistakes.edit(
    "manhattan",
    "measures distance along the tuple",
    {
        "abs(row - due_row) + abs(column - due_column)": (
            "sum(divmod(abs(state.index(tile) - goal.index(tile)), 3))"
        )
    },
    hint="The end of one row and the start of the next are neighbours in the tuple, but not on the "
    "board. Find each square's row and column before you subtract.",
)
mistakes.edit(
    "dominates",
    "demands that h1 be strictly greater",
    {">= h2": "> h2"},
    hint="Two admissible heuristics always agree at the goal. A tie does not spoil dominance.",
)
mistakes.edit(
    "dominates",
    "compares the heuristics' totals",
    {EVERY: "sum(map(h1, states)) >= sum(map(h2, states))"},
    hint="A lead on one state does not make up for being behind on another.",
)
mistakes.edit(
    "heuristic",
    "counts the blank",
    {" for tile in line if tile}": " for tile in line}", "if gap == 0]": "if tile and gap == 0]"},
    hint=BLANK,
)
mistakes.edit(
    "heuristic",
    "adds two moves for every pair of tiles in conflict",
    {"2 * must_leave(at_home)": "2 * sum(a > b for a, b in combinations(at_home, 2))"},
    hint="One tile that steps out of its line can settle two conflicts at once.",
)
mistakes.edit(
    "heuristic",
    "adds misplaced tiles to Manhattan distance",
    {
        "2 * must_leave(at_home)": (
            "sum(t != GOAL[3 * place + i] for i, t in enumerate(line) if t and not axis)"
        )
    },
    hint="Both count the same moves, so their sum overestimates. Their maximum would not.",
)
mistakes.edit(
    "heuristic",
    "is no better than Manhattan distance",
    {" + 2 * must_leave(at_home)": ""},
    hint="Manhattan distance lets tiles pass through each other. Which moves does that leave out?",
)
