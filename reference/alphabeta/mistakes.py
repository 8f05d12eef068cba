"""A mistake gives different results in different styles of solution, so some are listed in each."""

from typing import Any

from grader import Mistakes

mistakes = Mistakes()

# Pieces of the reference.
CHOICE = "max(values) if max_to_move else min(values)"
START = "best = -math.inf if maximising else math.inf"
LOOP = "enumerate(node.children, 1)"
DESCENT = "search(child, alpha, beta, not maximising)"
TEST = "if closed(alpha, beta):"
COUNT = "pruned += len(node.children) - seen"
ROOT = "value = search(root, -math.inf, math.inf, True)"
RESULT = "return value, evaluated, pruned"
LEAF = "return node.evaluate()"
FAIL_HARD = {"return best": "return alpha if maximising else beta"}
AGAINST_BEST = "(closed(best, beta) if maximising else closed(alpha, best))"
BELOW = "import math\n\ndef below(node):\n    return {} + sum(map(below, node.children))\n"


def minimax(name: str, hint: str, *styles: dict[str, str]) -> None:
    for edits in styles:
        mistakes.edit("minimax", name, edits, hint=hint)


def alphabeta(name: str, hint: str, *styles: dict[str, str]) -> None:
    for edits in styles:
        mistakes.edit("alphabeta", name, edits, hint=hint)


def both(name: str, hint: str, plain: list[dict[str, str]], pruning: list[dict[str, str]]) -> None:
    minimax(name, hint, *plain)
    alphabeta(name, hint, *pruning)


both(
    "gives the root to MIN",
    "MAX moves first. Check which player your first call is made for.",
    [{"value(root, True)": "value(root, False)"}],
    [{ROOT: ROOT.replace("True", "False")}],
)
both(
    "lets MAX move at every level",
    "The players take turns: the children of a MAX node are MIN's.",
    [{"not max_to_move": "max_to_move"}],
    [{"not maximising": "maximising"}],
)
both(
    "lets MIN move at every level below the root",
    "The players take turns all the way down: the children of a MIN node are MAX's again.",
    [{"not max_to_move": "False"}],
    [{"not maximising": "False"}],
)
both(
    "starts a node's best value at 0",
    "Every child may be worse for the player than 0. Start from something that any child beats.",
    [
        {CHOICE: "max(0, *values) if max_to_move else min(values)"},
        {CHOICE: "max(values) if max_to_move else min(0, *values)"},
        {CHOICE: "max(0, *values) if max_to_move else min(0, *values)"},
    ],
    [
        {START: "best = 0 if maximising else math.inf"},
        {START: "best = -math.inf if maximising else 0"},
        {START: "best = 0"},
    ],
)
both(
    'takes a best value of 0 for "none yet"',
    "0 is a value like any other, but a bare `if best` or `best or ...` cannot tell it from None.",
    [
        {
            f"return {CHOICE}": "pick = max if max_to_move else min\n        return "
            "functools.reduce(lambda so_far, new: pick(so_far or new, new), values)",
            "import math": "import functools, math",
        }
    ],
    [{"max(best, score)": "max(best or score, score)", "min(best, ": "min(best or score, "}],
)
both(
    "gets a leaf's sign wrong on every other level",
    "evaluate() is seen from MAX's side at every depth. Negamax must turn it to the side of the "
    "player to move, and plain minimax must leave it alone.",
    [{"return state.evaluate()": "return state.evaluate() * (1 if max_to_move else -1)"}],
    [{LEAF: f"{LEAF} * (1 if maximising else -1)"}],
)
both(
    "looks at only the first two children of a node",
    "A node may have any number of children.",
    [{"in state.children": "in state.children[:2]"}],
    [{LOOP: "enumerate(node.children[:2], 1)"}],
)
both(
    "returns the last child's value, not the best",
    "A node is worth the best of all the children that it has seen.",
    [{CHOICE: "values[-1]"}],
    [{"return best": "return score"}],
)
both(
    "returns from a node after its first child",
    "Check the indentation of your `return`, and the direction of any test that leaves the loop.",
    [{CHOICE: "values[0]"}],
    [{TEST: "if True:"}, {LOOP: "enumerate(node.children[:1], 1)"}],
)
both(
    "does not handle a root that is a leaf",
    "Such a root has no children to choose from. It is evaluated like any other leaf.",
    [
        {"value(root, True)": f"max([value(c, False) for c in root.children]{default})"}
        for default in ("", ", default=-math.inf", ", default=None")
    ],
    [
        {ROOT: f"if root.is_leaf: {outcome}\n    {ROOT}"}
        for outcome in ("max(())", "return -math.inf, 0, 0")
    ],
)
minimax(
    "takes every leaf to be as deep as the leftmost",
    "Leaves may lie at different depths. Ask each node whether it is one.",
    {
        "def value(state, max_to_move):": "def value(state, max_to_move, guide=root):",
        "if state.is_leaf:": "if state.is_leaf or guide.is_leaf:",
        "not max_to_move": "not max_to_move, guide.children[0]",
    },
)

alphabeta(
    "follows another textbook's convention: it stops at a node only when alpha > beta, and "
    "returns the edge of its window",
    "Textbooks differ on what a node does when alpha equals beta. Follow the rule in the spec.",
    {TEST: "if alpha > beta:", **FAIL_HARD},
)
alphabeta(
    "treats alpha == beta differently at MAX and MIN nodes",
    "The rule for stopping is the same for both players. Compare your two tests with the spec.",
    {TEST: "if alpha > beta or (alpha == beta and maximising):"},
    {TEST: "if alpha > beta or (alpha == beta and not maximising):"},
    {TEST: "if best >= beta if maximising else best < alpha:"},
    {TEST: "if best > beta if maximising else best <= alpha:"},
)
alphabeta(
    "never prunes",
    "Are alpha and beta updated and passed down? Is the window tested after each child, before "
    "the next one is searched, and does that test leave the loop?",
    {TEST: "if False:"},
    {"                break\n": ""},
)
for player, other, guard in [("MAX", "MIN", "not maximising"), ("MIN", "MAX", "maximising")]:
    alphabeta(
        f"never stops early at a {player} node",
        f"{player} can stop too, given a bound that {other} has set above it. Check that this "
        "bound is updated, passed down and tested.",
        {TEST: f"if {guard} and closed(alpha, beta):"},
        {TEST: f"if {guard} and {AGAINST_BEST}:"},
    )
alphabeta(
    "passes down only the parent's bound, and so misses deep cut-offs",
    "A bound set by any ancestor still holds far below it. Each child needs the whole window.",
    {
        DESCENT: "search(child, *((best, math.inf) if maximising else (-math.inf, best)), "
        "not maximising)"
    },
    {"max(alpha, best)": "best", "min(beta, best)": "best"},
    {"max(alpha, best)": "best"},
    {"min(beta, best)": "best"},
)
alphabeta(
    "sets a bound from the latest child, even if that loosens it",
    "At a node, alpha can only rise and beta can only fall.",
    {"max(alpha, best)": "score", "min(beta, best)": "score"},
)
alphabeta(
    "shares one alpha and one beta among all nodes",
    "A bound holds only below the node that set it. Each call needs a window of its own.",
    {
        "evaluated = pruned = 0": "evaluated = pruned = 0\n    alpha, beta = -math.inf, math.inf",
        "def search(node, alpha, beta, maximising):": "def search(node, _a, _b, maximising):",
        "nonlocal evaluated, pruned": "nonlocal evaluated, pruned, alpha, beta",
    },
)
alphabeta(
    "swaps alpha and beta in the recursive call",
    "Only negamax swaps the two, and it negates them as well.",
    {DESCENT: "search(child, beta, alpha, not maximising)"},
)
alphabeta(
    "tests the window before updating it, and so cuts one child late",
    "The child that you have just searched may be the one that closes the window.",
    {
        "            if maximising:\n": "            late = closed(alpha, beta)\n"
        "            if maximising:\n",
        TEST: "if late:",
    },
)
alphabeta(
    "takes children from right to left",
    "The order decides what is cut. A stack gives back its items last first.",
    {LOOP: "enumerate(reversed(node.children), 1)"},
)
alphabeta(
    "runs a full minimax as well as the pruned search",
    "Every call of evaluate() is observed. The pruned search finds the root's value by itself.",
    {ROOT: f"minimax(root)\n    {ROOT}"},
    {RESULT: "return minimax(root), evaluated, pruned"},
)

alphabeta(
    "counts cuts, not the children that they skip",
    "One cut may skip several children, or none.",
    {COUNT: "pruned += 1"},
    {COUNT: "pruned += seen < len(node.children)"},
)
alphabeta(
    "counts what lies below the skipped children",
    "A skipped child counts once, however much lies below it.",
    *(
        {COUNT: "pruned += sum(map(below, node.children[seen:]))", "import math\n": BELOW.format(n)}
        for n in ("node.is_leaf", "1")
    ),
)
alphabeta(
    "counts one child too many at each cut",
    "The child that closed the window was searched, so it is not among those skipped.",
    {COUNT: f"{COUNT} + 1"},
)
alphabeta(
    "counts one child too few at each cut",
    "Every child after the one that closed the window is skipped.",
    {COUNT: f"{COUNT} - 1"},
    {COUNT: "pruned += max(0, len(node.children) - seen - 1)"},
)
alphabeta(
    "counts the children skipped at only one player's nodes",
    "Cuts at MAX nodes and at MIN nodes both add to the total.",
    {COUNT: "pruned += (len(node.children) - seen) * maximising"},
    {COUNT: "pruned += (len(node.children) - seen) * (not maximising)"},
)
alphabeta(
    "keeps only the last cut's count",
    "`pruned` is a total over the whole search.",
    {COUNT: COUNT.replace("+=", "=")},
)
LOST = (
    "Adding to an int that was passed in does not change the caller's. Return the count, or keep "
    "it where every call can reach it, and read it only once the search is over."
)
alphabeta("loses its count of skipped children", LOST, {RESULT: "return value, evaluated, 0"})
alphabeta(
    "loses its count of evaluated leaves",
    LOST,
    {RESULT: "return value, int(root.is_leaf), pruned"},
    {RESULT: "return value, 0, pruned"},
)
alphabeta(
    "counts inner nodes as evaluated",
    "`evaluated` counts calls of evaluate(), and only leaves get those.",
    {START: f"evaluated += 1\n        {START}"},
    {START: f"evaluated += node is not root\n        {START}"},
)
alphabeta(
    "does not count a root that is a leaf",
    "Such a root is evaluated, so it counts like any other leaf.",
    {"evaluated += 1": "evaluated += node is not root"},
)
alphabeta(
    "returns its two counts in the wrong order",
    "The result is (value, evaluated, pruned).",
    {RESULT: "return value, pruned, evaluated"},
)


@mistakes.symptom(
    "alphabeta",
    "evaluates the same leaf more than once",
    hint="Each call of evaluate() is observed, also one in a test, a sort key or a print. Keep a "
    "child's value in a variable.",
)
def repeats(trace: list[Any]) -> bool:
    return len(set(map(repr, trace))) < len(trace)


@mistakes.symptom(
    "alphabeta",
    "does not take children from left to right",
    hint="Reordering moves can prune more, but here the order is fixed.",
)
def reorders(trace: list[Any]) -> bool:
    numbers = [number for number in trace if type(number) is int]
    return not repeats(trace) and numbers != sorted(numbers)
