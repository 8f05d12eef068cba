"""A mistake gives different results in different styles of solution, so some are listed in each."""

from typing import Any

from grader import Mistakes
from grader.kinds.orders import OrderError, read_order

mistakes = Mistakes()

HELPERS = """import math

def halvings(n, halve, goes_on):
    return 1 + halvings(halve(n), halve, goes_on) if goes_on(n) else 0

ORDERS = {"""


def miscount(k: int, name: str, hint: str, *formulas: str) -> None:
    """Each formula is what `count_k(n)` returns instead."""
    header = f"def count_{k}(n: int) -> int:\n"
    for formula in formulas:
        edits = {header: f"{header}    return {formula}\n", "ORDERS = {": HELPERS}
        mistakes.edit(f"count_{k}", name, edits, hint=hint)


RANGE = "range(m) gives m numbers: 0 up to m - 1."
for k, formula in [(1, "n + 1"), (2, "3 * n + 2"), (3, "(n + 1) ** 2")]:
    miscount(k, "counts one turn too many in each loop", RANGE, formula)
for k, formulas in [(1, ["n - 1", "max(n - 1, 0)"]), (2, ["3 * n - 2"]), (3, ["(n - 1) ** 2"])]:
    miscount(k, "counts one turn too few in each loop", RANGE, *formulas)

EXACT = "An order of growth drops constant factors and lower terms. An exact count keeps them."
for k, formulas in [(2, ["n"]), (4, ["n * n", "n * n // 2"]), (6, ["n ** 5", "n ** 5 // 2"])]:
    miscount(k, "returns an estimate of the growth, not the exact count", EXACT, *formulas)

miscount(
    2,
    "multiplies loops that run one after the other",
    "Only a loop inside another is repeated by it.",
    "2 * n * n",
)
miscount(
    2,
    "counts only 2n ticks",
    "There are two loops, and their lengths differ.",
    "2 * n",
)
miscount(3, "adds nested loops", "The inner loop runs in full at each outer turn.", "2 * n")
miscount(3, "writes ^ for a power", "In Python, ^ is exclusive or. A power is **.", "n ^ 2")

TRIANGLE = "The first turn of the loop around it starts the innermost loop with range(0)."
ONE_TOO_LONG = "lets the innermost loop run one turn too long"
miscount(4, ONE_TOO_LONG, TRIANGLE, "sum_below(n + 1)")
miscount(6, ONE_TOO_LONG, TRIANGLE, "n * sum_below(n * n + 1)")
FULL = "takes the innermost loop at its longest every time"
VARIES = "Its length changes from turn to turn. Add those lengths up."
miscount(4, FULL, VARIES, "n * (n - 1)")
miscount(6, FULL, VARIES, "n ** 3 * (n * n - 1)")
EARLY = "rounds a half down before it multiplies"
ODD = "`//` drops the remainder of an odd number. Divide last."
miscount(4, EARLY, ODD, "n // 2 * (n - 1)", "n * ((n - 1) // 2)")
miscount(6, EARLY, ODD, "n * (n * n // 2) * (n * n - 1)", "n ** 3 * ((n * n - 1) // 2)")
miscount(
    6,
    "leaves out the outermost loop",
    "The two inner loops do not depend on i, but they are run again for each i.",
    "sum_below(n * n)",
)
miscount(
    6,
    "takes the middle loop to run n times",
    "Look again at the range of j.",
    "n * sum_below(n)",
    "n ** 3",
)

FLOAT_LOG = "takes a floating-point logarithm"
ROUNDED = "A float logarithm is rounded, and next to a large power of two that tips it. Use ints."
LOGS = ("math.log2(n)", "math.log(n, 2)")
miscount(5, FLOAT_LOG, ROUNDED, *(f"int({log}) + 1 if n else 0" for log in LOGS))
miscount(5, FLOAT_LOG, ROUNDED, *(f"math.ceil({log.replace('(n', '(n + 1')})" for log in LOGS))
miscount(
    5,
    "halves with floats",
    "`/` makes a float, which holds only about 16 digits. The fragment uses `//`.",
    "halvings(n, lambda m: m / 2, lambda m: m >= 1)",
)
miscount(
    5,
    "misses the last halving, from 1 to 0",
    "The loop still runs when n is 1.",
    "max(n.bit_length() - 1, 0)",
    "n.bit_length() - 1",
    *(f"int({log}){guard}" for log in LOGS for guard in ("", " if n else 0")),
)
miscount(
    5,
    "is one short when n is a power of two",
    "Trace the fragment for n = 3, 4 and 5. Where does the count go up?",
    "doublings(n)",
    *(f"math.ceil({log}) if n else 0" for log in LOGS),
)
miscount(5, "counts a tick when n is 0", "Is the loop entered at all then?", "n.bit_length() or 1")
AT_ZERO = "takes the logarithm of 0"
NO_LOG = "n may be 0, which has no logarithm. What does the fragment do then?"
miscount(5, AT_ZERO, NO_LOG, "n.bit_length() if n else math.log2(n)")

# Fragment 8 repeats fragment 7, and so inherits its mistakes.
for k, times in [(7, "{}"), (8, "(n + 1) // 2 * ({})")]:
    ceilings = [f"math.ceil({log})" for log in LOGS]
    floors = [f"int({log})" for log in LOGS]
    below = [f"{each.replace('2(n', '2(n - 1').replace('(n,', '(n - 1,')} + 1" for each in floors]
    for name, hint, formulas in [
        (FLOAT_LOG, ROUNDED, [f"{each} if n > 1 else 0" for each in ceilings + below]),
        (AT_ZERO, NO_LOG, ["doublings(n) if n else math.log2(n)"]),
        (
            "doubles once more when i has reached n exactly",
            "The loop runs while i < n. Trace it for n = 3, 4 and 5.",
            ["n.bit_length()", "n.bit_length() if n > 1 else 0"],
        ),
        (
            "rounds the number of doublings down",
            "The loop goes on until i is at least n, so the last doubling may overshoot.",
            ["max(n.bit_length() - 1, 0)", *(f"{each} if n else 0" for each in floors)],
        ),
    ]:
        miscount(k, name, hint, *map(times.format, formulas))
    miscount(k, AT_ZERO, NO_LOG, f"{times.format(ceilings[0])}")
miscount(5, AT_ZERO, NO_LOG, "int(math.log2(n)) + 1")
miscount(7, "counts a tick when n is 0", "Is the loop entered at all then?", "(n - 1).bit_length()")

TURNS = "List what range(0, n, 2) gives for n = 4 and for n = 5."
miscount(8, "misses the last outer turn when n is odd", TURNS, "n // 2 * doublings(n)")
miscount(8, "adds an outer turn when n is even", TURNS, "(n // 2 + 1) * doublings(n)")
miscount(8, "overlooks the outer loop's step of 2", TURNS, "n * doublings(n)")
miscount(
    8,
    "runs the inner loop only once",
    "i goes back to 1 at every turn of the outer loop.",
    "doublings(n)",
)


def fits(answer: dict[Any, Any], expected: dict[int, str]) -> set[str]:
    """How the wrong entries are wrong."""
    try:
        found = {read_order(answer.get(k)).fit(read_order(right)) for k, right in expected.items()}
    except OrderError:
        return set()
    return found - {"tight"}


@mistakes.symptom(
    "ORDERS",
    "settles for a bound that is true but not tight",
    hint="Start from your exact count: keep its fastest-growing term, and drop constant factors.",
)
def loose(answer: dict[Any, Any], expected: dict[int, str]) -> bool:
    return fits(answer, expected) == {"loose"}


@mistakes.symptom(
    "ORDERS",
    "underestimates how fast the work grows",
    hint="Work from the innermost loop outwards, and look at the range of each. Then check your "
    "order against your exact count.",
)
def too_low(answer: dict[Any, Any], expected: dict[int, str]) -> bool:
    return fits(answer, expected) == {"false"}
