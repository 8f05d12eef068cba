import random
from collections import Counter
from typing import Any

from grader.questions import (
    Number,
    Part,
    Problem,
    Question,
    Slip,
    Table,
    markdown_table,
    reference,
    row_picture,
)

question = Question(title="Fibonacci calls by hand")
solution = reference("fibonacci")
LAST = 7


def calls(n: int, memo: set[int] | None = None) -> Counter[int]:
    """How often f is called with each argument."""
    made = Counter([n])
    if n >= 2 and (memo is None or n not in memo):
        made += calls(n - 1, memo) + calls(n - 2, memo)
        if memo is not None:
            memo.add(n)
    return made


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    return {
        "first": [chance.randint(0, 24), chance.randint(1, 25)],
        "small": chance.randint(6, 8),
        "repeated": chance.randint(0, 3),
        "large": chance.randint(12, 60),
    }


@question.pose
def pose(first: list[int], small: int, repeated: int, large: int) -> Problem:
    fib = solution.fib_table(LAST)
    table = {n: first[0] * fib[n - 1] + first[1] * fib[n] for n in range(2, LAST + 1)}
    plain, remembered = calls(small), calls(large, set()).total()
    counts = [calls(n).total() for n in range(small + 1)]
    return Problem(
        text=f"Here f(0) = {first[0]} and f(1) = {first[1]}.",
        picture=lambda: row_picture(
            f"A table from f(0) to f({LAST}), which starts {first[0]}, {first[1]}.",
            [*first, *[""] * (LAST - 1)],
            [f"f({n})" for n in range(LAST + 1)],
        ),
        parts=[
            Part("table", "f(n)", Table(table, Number()), table, points=3),
            Part(
                "plain",
                f"Without a memo, how many calls does f({small}) make in all?",
                Number("calls"),
                plain.total(),
                points=3,
                slips=[
                    Slip("leaves out the first call", plain.total() - 1),
                    Slip(
                        "counts only the base cases",
                        plain[0] + plain[1],
                        "A call that recurses counts too.",
                    ),
                ],
            ),
            Part(
                "repeated",
                f"How many of those are calls of f({repeated})?",
                Number("calls"),
                plain[repeated],
            ),
            Part(
                "memo",
                f"With a memo that starts empty, how many calls does f({large}) make in all?",
                Number("calls"),
                remembered,
                points=3,
                slips=[
                    Slip(
                        "counts each argument once",
                        large + 1,
                        "A call that the memo answers is still a call.",
                    ),
                    Slip("leaves out the first call", remembered - 1),
                ],
            ),
        ],
        steps=len(table) + small,
        worked="Without a memo, f(n) makes 1 call, plus those of f(n − 1) and f(n − 2):\n\n"
        + markdown_table(["n", *range(small + 1)], [["Calls", *counts]])
        + f"\nWith a memo, each n from 2 to {large} is worked out once, with 2 calls: 1 + 2 × "
        f"{large - 1}.",
    )
