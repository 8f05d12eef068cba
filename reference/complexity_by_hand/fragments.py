"""Fragments of Python made of loops, with their orders both derived and counted."""

import math
import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from grader.kinds.pictures.svg import LINE_HEIGHT, Picture


class Order(NamedTuple):
    """n to the power `n`, times log n to the power `log`."""

    n: int
    log: int

    def __str__(self) -> str:
        factors = [("n", self.n), ("(log n)" if self.log > 1 else "log n", self.log)]
        return (
            " ".join(f"{name}^{power}".removesuffix("^1") for name, power in factors if power)
            or "1"
        )


LINEAR, LOGARITHMIC, CONSTANT = Order(1, 0), Order(0, 1), Order(0, 0)
LOOPS = {
    "all": ("for {v} in range(n):", "", LINEAR),
    "stride": ("for {v} in range(0, n, {c}):", "", LINEAR),
    "multiple": ("for {v} in range({c} * n):", "", LINEAR),
    "outer": ("for {v} in range(i):", "", LINEAR),
    "fixed": ("for {v} in range({c}0):", "", CONSTANT),
    "doubling": ("{v} = 1\nwhile {v} < n:", "{v} *= 2", LOGARITHMIC),
    "halving": ("{v} = n\nwhile {v} > 1:", "{v} //= 2", LOGARITHMIC),
}
"""Each loop's opening, its last line, and its turns."""
Block = dict[str, Any]
"""Its "loops", as (kind, constant), outermost first. The inner runs under its "branch", if any."""
_BRANCHES = {"even": "if i % 2 == 0:", "first": "if i == 0:"}
_PLAIN = ["all", "stride", "multiple"]


def draw_blocks(chance: random.Random) -> list[Block]:
    """One with a doubling loop, one with a branch, and one of plain nested loops."""
    logarithmic = chance.choice(["doubling", "halving"])
    kinds = [
        (chance.sample([logarithmic, chance.choice([*_PLAIN, "fixed", "doubling"])], 2), None),
        (["all", chance.choice([*_PLAIN, "halving"])], chance.choice(list(_BRANCHES))),
        (["all", chance.choice(["outer", "fixed", "stride"])], None),
    ]
    blocks = [
        {"loops": [(kind, chance.randint(2, 4)) for kind in loops], "branch": branch}
        for loops, branch in kinds
    ]
    return chance.sample(blocks, len(blocks))


def _turns(kind: str, doubling: Order = LOGARITHMIC, fixed: Order = CONSTANT) -> Order:
    return {LOGARITHMIC: doubling, CONSTANT: fixed, LINEAR: LINEAR}[LOOPS[kind][2]]


def order_of(block: Block, **beliefs: Order) -> Order:
    outer, inner = (_turns(kind, **beliefs) for kind, _ in block["loops"])
    if block["branch"] == "first":
        return max(outer, inner)
    return Order(outer.n + inner.n, outer.log + inner.log)


def reasoning(block: Block) -> str:
    outer, inner = (_turns(kind) for kind, _ in block["loops"])
    if block["branch"] == "first":
        return f"{outer} + {inner}, since the inner loop runs on one turn only"
    return f"{outer} × {inner}" + ", halved by the branch" * bool(block["branch"])


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _loop(loop: Sequence[Any], variable: str, body: Sequence[str]) -> list[str]:
    opening, closing = (text.format(v=variable, c=loop[1]) for text in LOOPS[loop[0]][:2])
    return [*opening.split("\n"), *_indented([*body, *filter(None, [closing])])]


def lines_of(block: Block) -> list[str]:
    outer, inner = block["loops"]
    body = _loop(inner, "j", ["step()"])
    if block["branch"]:
        body = [_BRANCHES[block["branch"]], *_indented(body), "else:", "    step()"]
    return _loop(outer, "i", body)


def draw_search(chance: random.Random) -> dict[str, Any]:
    """A scan that stops early, with a loop either inside it or run once when it stops."""
    kind = chance.choice(["all", "stride", "doubling", "halving", "fixed"])
    return {
        "loop": (kind, chance.randint(2, 4)),
        "inside": kind == "fixed" or chance.random() < 0.6,
    }


def search_lines(search: dict[str, Any]) -> list[str]:
    loop = _loop(search["loop"], "j", ["step()"])
    before, after = (loop, []) if search["inside"] else (["step()"], loop)
    return _loop(("all", 0), "i", [*before, "if a[i] == wanted:", *_indented([*after, "break"])])


def search_orders(search: dict[str, Any]) -> dict[str, Order]:
    loop = _turns(search["loop"][0])
    whole = Order(loop.n + 1, loop.log) if search["inside"] else max(loop, LINEAR)
    return {"best": loop, "average": whole, "worst": whole}


def count(lines: Sequence[str], n: int, wanted: int = 0) -> int:
    """Runs the fragment as it is shown, and counts its calls of step()."""
    steps: list[None] = []
    exec(
        "\n".join(lines),
        {"n": n, "a": range(n), "wanted": wanted, "step": lambda: steps.append(None)},
    )
    return len(steps)


def _best_fit(small: float, large: float) -> Order:
    """From the counts at n = 16 and n = 256, between which n grows 16 times and log n twice."""
    orders = [Order(n, log) for n in range(4) for log in range(3)]
    return min(orders, key=lambda o: abs(math.log(large / small / 16**o.n / 2**o.log)))


def measured(lines: Sequence[str]) -> Order:
    return _best_fit(count(lines, 16), count(lines, 256))


def measured_search(search: dict[str, Any]) -> dict[str, Order]:
    lines = search_lines(search)
    counts = [[count(lines, n, wanted) for wanted in (0, n // 2, n - 1)] for n in (16, 256)]
    summaries = {"best": min, "average": sum, "worst": max}
    return {name: _best_fit(*map(summary, counts)) for name, summary in summaries.items()}


def picture(blocks: Sequence[Sequence[str]]) -> str:
    drawn = []
    for name, lines in zip("ABCD", blocks, strict=True):
        canvas = Picture(f"Block {name}:\n" + "\n".join(lines), f"Block {name}")
        canvas.rect(0, 0, 275, LINE_HEIGHT * (len(lines) + 1), radius=4)
        for number, line in enumerate(lines, 1):
            canvas.text(8, LINE_HEIGHT * number, line, anchor="start")
        drawn.append(canvas.svg())
    return "".join(drawn)
