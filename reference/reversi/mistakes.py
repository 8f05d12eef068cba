from grader import Mistakes

mistakes = Mistakes()

# Pieces of the reference.
DEPTHS = "depths = range(1, empty + 1)"
PASS = "return -negamax(position.play(None), depth, -beta, -alpha)[0], None"
CHILD = "value = -negamax(position.play(move), depth - 1, -beta, -alpha)[0]"
LEAD = "lead = position.count(position.player) - position.count(position.opponent)"
# Most mistakes show in single positions, so their matches need no deep search.
QUICK = {DEPTHS: "depths = range(1, empty + 1 if empty <= ENDGAME else 2)"}


def mistake(name: str, hint: str, *styles: dict[str, str]) -> None:
    for edits in styles:
        mistakes.edit("choose_move", name, QUICK | edits, hint=hint)


mistake(
    "assumes that there is always a move",
    "You are also called when you must pass. What does your code do with an empty `moves`?",
    {"    if not position.moves:\n        return None\n": ""},
)
mistake(
    "gives the column before the row",
    "A move is (row, column), just as `moves` lists it.",
    {"    return choice\n": "    return choice[::-1]\n"},
)
mistake(
    "does not watch the budget",
    "`play` raises TimeoutError once the budget is spent, and a move is still due.",
    {"except TimeoutError:": "except KeyError:"},
)
mistake(
    "has no move ready until a search has finished",
    "The budget can run out during the very first search. None means a pass.",
    {"choice = position.moves[0]": "choice = None"},
)
mistake(
    "takes a pass for the end of the game",
    "When one player has no move, the other may still have some. The search goes on.",
    {PASS: "return utility(position), None"},
)
mistake(
    "takes having no move for a loss",
    "With no move to loop over, what value does your search return? A pass is a turn too.",
    {PASS: "return -100 * WIN, None"},
)
mistake(
    "does not change sides at a pass",
    "After a pass it is the other player's turn, and their gain is your loss.",
    {PASS: "return negamax(position.play(None), depth, alpha, beta)[0], None"},
)
mistake(
    "scores a finished game with its heuristic",
    "Corners and mobility only guess at the result. At the end, the discs decide it.",
    {"        return utility(position), None": "        return evaluate(position), None"},
)
mistake(
    "scores a finished game for the wrong player",
    "Decide whose side each value is seen from, and keep to it at the end of the game.",
    {"return WIN * lead": "return -WIN * lead"},
    {LEAD: 'lead = position.count("X") - position.count("O")'},
)
mistake(
    "stops short of the end of the game",
    "With few squares left, the budget covers every line to its end. Passes make lines longer.",
    {DEPTHS: "depths = range(1, 3 if empty <= ENDGAME else 2)"},
)
