from grader import Mistakes

mistakes = Mistakes()

# Pieces of the reference.
SCORE = '("O" not in line) - ("X" not in line)'
CHOICE = 'max(results) if state.player == "X" else min(results)'
STOP = "if depth == 0 or state.is_over:"
DESCENT = "search(child, plies - 1, alpha, beta, order)"
BETTER = "value > best if maximising else value < best"
START = "-math.inf if maximising else math.inf"
SIGN = 'sign = -1 if node.player == "X" else 1'

mistakes.edit(
    "open_lines",
    "misses one kind of diagonal",
    {", (1, -1)]": "]"},
    hint="Diagonals run down to the left as well as down to the right.",
)
mistakes.edit(
    "open_lines",
    "lets lines wrap round an edge",
    {"0 <= last_column < width": "last_column < width and column - length >= -width - 1"},
    hint="A negative index does not fail in Python: it counts from the other end.",
)
mistakes.edit(
    "open_lines",
    "counts only lines that are complete",
    {SCORE: '(set(line) == {"X"}) - (set(line) == {"O"})'},
    hint="A line is open to a player who could still fill it. It may have empty cells.",
)
mistakes.edit(
    "open_lines",
    "counts lines that hold marks of both players",
    {SCORE: 'line.count("X") - line.count("O")'},
    hint="Count lines, not marks. One mark of the other player's closes a line.",
)
mistakes.edit(
    "minimax",
    "searches on after the game is over",
    {STOP: "if depth == 0:"},
    hint="A game can end before the depth runs out, and then there are no successors.",
)
mistakes.edit(
    "minimax",
    "takes a value of 0 for the end of the game",
    {STOP: "if depth == 0 or state.evaluate() in (0, 1000, -1000):"},
    hint="An estimate can be 0 too. The state itself says whether the game is over.",
)
mistakes.edit(
    "minimax",
    "always gives the root to MAX",
    {
        "def minimax(state, depth):": "def minimax(state, depth, high=True):",
        "minimax(child, depth - 1)": "minimax(child, depth - 1, not high)",
        CHOICE: "max(results) if high else min(results)",
    },
    hint="O may be the one to move at the root, and O wants the least value.",
)
mistakes.edit(
    "minimax",
    "looks one move too few ahead",
    {STOP: "if depth <= 1 or state.is_over:"},
    hint="At depth 1 you still make a move, and evaluate what it leads to.",
)
mistakes.edit(
    "alphabeta",
    "lets a bound pass for a tie",
    {BETTER: "value >= best if maximising else value <= best"},
    hint="A move whose search was cut off can seem as good as the best, and be worse.",
)
mistakes.edit(
    "alphabeta",
    "has no move when every move loses",
    {START: "-1000 if maximising else 1000"},
    hint="If the best so far starts at the value of a loss, no losing move improves on it.",
)
mistakes.edit(
    "alphabeta",
    "cuts nothing off",
    {DESCENT: "search(child, plies - 1, -math.inf, math.inf, order)"},
    hint="A state can only be cut off by what the states above it are already sure of.",
)
mistakes.edit(
    "alphabeta",
    "searches each of the root's moves with a fresh window",
    {
        "def alphabeta(state, depth):\n": "def alphabeta(state, depth):\n"
        "    if depth and not state.is_over:\n"
        "        results = [\n"
        "            (search(child, depth - 1, -math.inf, math.inf, as_listed)[0], move)\n"
        "            for move, child in state.successors()\n"
        "        ]\n"
        f"        return {CHOICE}\n"
    },
    hint="What the root's first moves are worth is a bound for its later ones.",
)
mistakes.edit(
    "ordered",
    "takes the moves in the order listed",
    {"math.inf, best_first)": "math.inf, as_listed)"},
    hint="Guess which successor is best before you search any, and begin with that one.",
)
mistakes.edit(
    "ordered",
    "orders the moves the same way for both players",
    {SIGN: "sign = -1"},
    hint="`evaluate()` is seen from X's side. O's most promising move has the least value.",
)
