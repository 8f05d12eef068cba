from grader import Mistakes

ORDERED = "key=lambda to: len(onward(to))):"
DEPTH_FIRST = """    reached = set()

    def visit(square, left):
        if left >= 0 and square not in reached:
            reached.add(square)
            for to in jumps(rows, columns, square):
                visit(to, left - 1)

    visit(start, moves)
    return reached
"""
NO_WAY_BACK = {
    "name": "does not fully backtrack",
    "hint": "Even the most promising move can lead to a dead end. Then all that it did must be "
    "undone, marks included, and the other moves tried.",
}

mistakes = Mistakes()
mistakes.edit(
    "reachable",
    "returns the squares after exactly that many moves",
    {"} - reached": "}", "reached |= frontier": "reached = frontier"},
    hint="The knight may also stop sooner.",
)
mistakes.edit(
    "reachable",
    "leaves out the start",
    {"    return reached\n": "    return reached - {start}\n"},
    hint="No moves at all are also at most that many.",
)
mistakes.edit(
    "reachable",
    "stops one move short",
    {"range(moves)": "range(moves - 1)"},
    hint="The start takes no moves. How far does your code get when moves is 1?",
)
mistakes.edit(
    "reachable",
    "goes one move too far",
    {"range(moves)": "range(moves + 1)"},
    hint="A square that takes all of the moves counts, but the knight goes no further from it.",
)
mistakes.edit(
    "reachable",
    "searches depth-first and never returns to a square",
    {"    reached, frontier = {start}, {start}\n": DEPTH_FIRST},
    hint="A square that you first reach the long way round may be reached again with moves to "
    "spare.",
)
mistakes.edit(
    "reachable",
    "swaps rows and columns",
    {"row < rows and 0 <= column < columns": "row < columns and 0 <= column < rows"},
    hint="A square is (row, column), and the board need not be square.",
)
mistakes.edit("tour", edits={ORDERED: "key=lambda to: len(onward(to)))[:1]:"}, **NO_WAY_BACK)
mistakes.edit("tour", edits={"            visited.remove(square)\n": ""}, **NO_WAY_BACK)
mistakes.edit(
    "tour",
    "looks only for tours that end a move from the start",
    {"columns:\n            return True": "columns:\n            return start in exits[path[-1]]"},
    hint="The tour may end anywhere.",
)
mistakes.edit(
    "tour",
    "returns what is left of its path when there is no tour",
    {"return path if extend() else None": "extend()\n    return path"},
    hint="The search can fail. Your result has to depend on whether it did.",
)
mistakes.edit(
    "tour",
    "does not mark the start as visited",
    {"[start], {start}": "[start], set()"},
    hint="The knight has been on its first square too.",
)


@mistakes.symptom("tour", **NO_WAY_BACK)
def gives_up(rows: int, columns: int, answer: object) -> bool:
    """In any order of moves: only on the larger boards does the rule meet dead ends."""
    return answer is None and rows * columns > 16
