import math
import random
from typing import Any

from grader.questions import Growth, Number, Part, Problem, Question, Slip, markdown_table

from . import fragments
from .fragments import Order

question = Question(title="Complexity by hand")
BYTES = {"boolean": 1, "character": 2, "int": 4, "double": 8}
SHAPES = {
    "": lambda n: 1,
    "[n]": lambda n: n,
    "[2 * n]": lambda n: 2 * n,
    "[n][n]": lambda n: n * n,
}
SPEEDS = {"n": 1, "n^2": 2, "n^3": 3, "2^n": None}
"""Each running time's exponent, if it is a power of n."""


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    shapes = ["", chance.choice(["[n]", "[2 * n]"]), "[n][n]"]
    cost = chance.choice(list(SPEEDS))
    gain = chance.randint(2, 6)
    return {
        "blocks": fragments.draw_blocks(chance),
        "search": fragments.draw_search(chance),
        "variables": list(
            zip(chance.sample(list(BYTES), 3), "xyz", chance.sample(shapes, 3), strict=True)
        ),
        "n": 10 * chance.randint(2, 9),
        "cost": cost,
        "size": 10 * chance.randint(2, 9),
        "faster": gain ** SPEEDS[cost] if SPEEDS[cost] else 2**gain,
    }


@question.requires
def the_blocks_differ(blocks: list[Any]) -> bool:
    return len({fragments.order_of(block) for block in blocks}) == len(blocks)


@question.confirm
def counting_gives_the_same_orders(blocks: list[Any], search: dict[str, Any]) -> bool:
    cases = fragments.search_orders(search)
    return (
        all(
            fragments.measured(fragments.lines_of(block)) == fragments.order_of(block)
            for block in blocks
        )
        and fragments.measured_search(search) == cases
    )


def size_managed(cost: str, size: int, faster: int) -> int:
    power = SPEEDS[cost]
    return size * round(faster ** (1 / power)) if power else size + round(math.log2(faster))


@question.pose
def pose(
    blocks: list[Any],
    search: dict[str, Any],
    variables: list[list[str]],
    n: int,
    cost: str,
    size: int,
    faster: int,
) -> Problem:
    orders = [fragments.order_of(block) for block in blocks]
    parts = []
    for name, block, order in zip("abc", blocks, orders, strict=True):
        linear = Slip(
            "takes a doubling loop to run n times",
            str(fragments.order_of(block, doubling=Order(1, 0))),
            "How often can 1 be doubled before it passes n?",
        )
        fixed = Slip(
            "counts a loop of fixed length as n turns",
            str(fragments.order_of(block, fixed=Order(1, 0))),
            "Does that loop get longer as n grows?",
        )
        parts.append(
            Part(
                name,
                f"The order of block {name.upper()}",
                Growth(),
                str(order),
                slips=[linear, fixed],
            )
        )
    product = Slip(
        "multiplies blocks that follow one another",
        str(Order(*map(sum, zip(*orders, strict=True)))),
        "Nested loops multiply. Steps in sequence add.",
    )
    parts.append(
        Part(
            "whole",
            "The order of A, B and C in sequence",
            Growth(),
            str(max(orders)),
            slips=[product],
        )
    )
    for name, order in fragments.search_orders(search).items():
        parts.append(Part(name, f"The order of block D, in the {name} case", Growth(), str(order)))
    space = [
        [f"`{kind} {name}{shape}`", SHAPES[shape](n), BYTES[kind], SHAPES[shape](n) * BYTES[kind]]
        for kind, name, shape in variables
    ]
    managed = size_managed(cost, size, faster)
    parts += [
        Part(
            "space",
            f"How many bytes do {', '.join(row[0] for row in space)} take in all, when n = {n}?",
            Number("bytes"),
            sum(row[-1] for row in space),
            points=1.5,
            slips=[
                Slip(
                    "counts values and not bytes",
                    sum(row[1] for row in space),
                    "Each type has its own size.",
                )
            ],
        ),
        Part(
            "faster",
            f"An algorithm takes {cost} steps, and manages n = {size} in an hour. What n does "
            f"it manage on a machine {faster} times as fast?",
            Number(),
            managed,
            points=1.5,
            slips=[
                Slip(
                    "scales the size as the speed",
                    size * faster,
                    "It is the number of steps that is multiplied.",
                )
            ],
        ),
    ]
    reasons = [
        [name, fragments.reasoning(block), str(order)]
        for name, block, order in zip("ABC", blocks, orders, strict=True)
    ]
    return Problem(
        picture=lambda: fragments.picture(
            [*map(fragments.lines_of, blocks), fragments.search_lines(search)]
        ),
        parts=parts,
        steps=sum(len(fragments.lines_of(block)) for block in blocks)
        + len(fragments.search_lines(search)),
        worked=markdown_table(["Block", "Turns of its loops", "Order"], reasons)
        + "\nIn sequence, the largest counts. D stops on its first turn at best, halfway on "
        "average, and on its last at worst.\n\n"
        + markdown_table(["Variable", "Values", "Bytes each", "Bytes"], space)
        + f"\nThe faster machine takes {faster} × {cost.replace('n', str(size))} steps in the "
        f"hour, which is {cost.replace('n', str(managed))}.",
    )
