import random
from typing import Any

from grader.kinds.pictures.svg import Picture
from grader.questions import (
    Growth,
    Number,
    Part,
    Problem,
    Question,
    Slip,
    Table,
    YesNo,
    markdown_table,
)

question = Question(title="Search strategies by hand")
NAMES = {
    "BFS": "breadth-first search",
    "DFS": "depth-first search",
    "DLS": "depth-limited search",
    "IDS": "iterative deepening",
}
TIME = {"BFS": "b^d", "DFS": "b^m", "DLS": "b^k", "IDS": "b^d"}
MEMORY = {"BFS": "b^d", "DFS": "b*m", "DLS": "b*k", "IDS": "b*d"}


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    d = chance.randint(4, 8)
    return {
        "strategies": ["DFS", "DLS", chance.choice(["BFS", "IDS"])][:: chance.choice([1, -1])],
        "b": chance.randint(3, 9),
        "d": d,
        "m": chance.choice([None, chance.randint(d + 5, 40)]),
        "k": d + chance.choice([-2, -1, 1, 2, 3, 4]),
        "dearest": chance.choice([1, chance.randint(2, 9)]),
        "moves": chance.randint(3, 12),
        "plies": chance.choice([4, 6, 8, 10]),
    }


def space(b: int, d: int, m: int | None, k: int) -> str:
    bottom = f"m = {m}" if m else "m is infinite"
    picture = Picture(
        f"A tree with b = {b}, its shallowest goal at d = {d}, a limit k = {k}; {bottom}."
    )
    picture.polygon([(0, 0), (-130, 190), (130, 190)], "" if m else "faint")
    for branch in range(b):
        picture.line([(0, 0), (-27 + 54 * branch / (b - 1), 40)])
    picture.circle(0, 0, 6, "solid")
    goal, limit = (130, 85) if k < d else (85, 130)
    levels = {
        20: f"b = {b} children each",
        goal: f"d = {d}: shallowest goal",
        limit: f"k = {k}: depth limit",
        190: bottom,
    }
    for y, text in sorted(levels.items()):
        picture.line([(-y * 130 / 190 if y > 20 else 20, y), (140, y)], "faint")
        picture.text(146, y, text, anchor="start")
    for x, y in ((goal * 0.45, goal), (-60, 165)):
        picture.box(x, y, "goal", "small thick", size=(38, 18), radius=9)
    return picture.svg()


@question.pose
def pose(
    strategies: list[str],
    b: int,
    d: int,
    m: int | None,
    k: int,
    dearest: int,
    moves: int,
    plies: int,
) -> Problem:
    is_complete = {"BFS": True, "IDS": True, "DFS": m is not None, "DLS": k >= d}
    complete = {name: "yes" if is_complete[name] else "no" for name in strategies}
    optimal = {
        name: "yes" if name in ("BFS", "IDS") and dearest == 1 else "no" for name in strategies
    }
    time, memory = ({name: table[name] for name in strategies} for table in (TIME, MEMORY))
    shallowest = Slip(
        "takes the shallowest goal to be the cheapest",
        {name: "yes" if name in ("BFS", "IDS") else "no" for name in strategies},
        "Look at what a step costs.",
    )
    costs = "Every step costs 1" if dearest == 1 else f"A step costs anything from 1 to {dearest}"
    facts, orders = Table(strategies, YesNo()), Table(strategies, Growth("bdmk"))
    return Problem(
        text=f"{costs}. " + "; ".join(f"{name} is {NAMES[name]}" for name in strategies) + ".",
        picture=lambda: space(b, d, m, k),
        parts=[
            Part("complete", "Complete here?", facts, complete, points=1.5),
            Part("optimal", "Optimal here?", facts, optimal, points=1.5, slips=[shallowest]),
            Part("time", "Nodes generated", orders, time, points=1.5),
            Part(
                "memory",
                "Nodes held",
                orders,
                memory,
                points=1.5,
                slips=[
                    Slip(
                        "counts every node generated as held",
                        time,
                        "A depth-first search forgets the branches that it has finished.",
                    )
                ],
            ),
            Part(
                "level",
                "How many nodes are at the shallowest goal's depth?",
                Number("nodes"),
                b**d,
                slips=[
                    Slip(
                        "multiplies by the depth",
                        b * d,
                        "Each level has b times as many as the last.",
                    )
                ],
            ),
            Part(
                "stack",
                "DLS holds all b children at each depth from 1 to k. How many nodes is that?",
                Number("nodes"),
                b * k,
            ),
            Part(
                "pruning",
                f"A game has {moves} moves a turn, and is searched {plies} turns deep. With the "
                "best order of moves, about how many "
                "leaves does alpha-beta evaluate? Leave out constant factors.",
                Number("leaves"),
                moves ** (plies // 2),
                points=2,
                slips=[
                    Slip("counts the leaves without pruning", moves**plies),
                    Slip(
                        "halves the leaves", moves**plies // 2, "It is the exponent that changes."
                    ),
                ],
            ),
        ],
        steps=4 * len(strategies) + 3,
        worked="BFS and IDS find a shallowest goal, which is the cheapest only if all steps "
        "cost the same. DFS and DLS return the "
        "first goal that they meet, which may be a deep one. DFS is lost in an infinite tree, "
        "and DLS finds nothing if k < d.\n\n"
        + markdown_table(
            ["Count", "Rule", "Here"],
            [
                ["Nodes at depth d", "b^d", f"{b}^{d}"],
                ["Held by DLS", "b × k", f"{b} × {k}"],
                ["Alpha-beta at best", "b^(d/2)", f"{moves}^{plies // 2}"],
            ],
        ),
    )
