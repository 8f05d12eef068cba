from itertools import pairwise

from grader import Mistakes
from grader.kinds.queens import Board, flaw_in_climb, moved, outlook

BEST = "min(neighbours(board), key=attacks, default=board)"
SIDEWAYS = {
    "name": "makes sideways moves",
    "hint": "A neighbour that is only as good is no improvement. On a plateau, the climb ends.",
}
FIRST = {
    "name": "takes the first move that improves",
    "hint": "That is first-choice hill climbing. Steepest ascent weighs every neighbour first.",
}
NO_START = {
    "name": "leaves out the starting board",
    "hint": "The list begins with the board that you were given, even if no move is made.",
}

mistakes = Mistakes()
mistakes.edit(
    "attacks",
    "counts each pair twice",
    {"return sum(": "return 2 * sum("},
    hint="If one queen attacks another, the other attacks her too. That is one pair.",
)
mistakes.edit(
    "attacks",
    "sees only one of the two diagonals",
    {"abs(board[a] - board[b])": "board[b] - board[a]"},
    hint="A diagonal may rise or fall.",
)
mistakes.edit(
    "attacks",
    "overlooks queens in the same row",
    {"board[a] == board[b] or ": ""},
    hint="The columns differ by design, but the rows need not.",
)
mistakes.edit(
    "climb",
    edits={"attacks(best) >= attacks(board)": "attacks(best) > attacks(board) or best in visited"},
    **SIDEWAYS,
)
mistakes.edit(
    "climb",
    edits={BEST: "next((b for b in neighbours(board) if attacks(b) < attacks(board)), board)"},
    **FIRST,
)
mistakes.edit("climb", edits={"visited = [board]": "visited = []"}, **NO_START)
mistakes.edit(
    "climb",
    "moves a queen by one row only",
    {"row != board[column]": "abs(row - board[column]) == 1"},
    hint="A queen may go to any row of her column in one move.",
)
mistakes.edit(
    "climb",
    "stops after one step",
    {"visited.append(board)": "return [*visited, board]"},
    hint="Keep going from the new board for as long as some move improves it.",
)
mistakes.edit(
    "restarts",
    "goes on after it has found a solution",
    {"            break\n": "            continue\n"},
    hint="tries is the most climbs that you may make, not the number that you must.",
)
mistakes.edit(
    "restarts",
    "makes one climb too many",
    {"range(tries)": "range(tries + 1)"},
    hint="The first climb is one of the tries.",
)
mistakes.edit(
    "restarts",
    "restarts from the same board",
    {"start = tuple(": "start = climbs[0][0] if climbs else tuple("},
    hint="The same start leads to the same dead end. Each try needs a board of its own.",
)


# These name the same mistakes where a student breaks ties in another order.
@mistakes.symptom("climb", **SIDEWAYS)
def sideways(board: Board, answer: list[Board]) -> bool:
    flaw = flaw_in_climb(board, answer)
    if not (flaw and "square" in flaw.at):
        return False
    view = outlook(flaw.at["board"])
    return view.after[flaw.at["square"]] == view.pairs == view.best


@mistakes.symptom("climb", **FIRST)
def gentle(board: Board, answer: list[Board]) -> bool:
    return not flaw_in_climb(board, answer, steepest=False)


@mistakes.symptom("climb", **NO_START)
def headless(board: Board, answer: list[Board]) -> bool:
    return all(moved(*step) for step in pairwise([board, *answer]))
