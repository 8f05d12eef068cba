import math
import random
from collections.abc import Iterator
from typing import Any, NamedTuple

from grader import Scene, Wrong
from grader.kinds.pictures.tree import draw_named, names_in
from grader.kinds.tree import leaves
from grader.questions import (
    Names,
    Number,
    Part,
    Problem,
    Question,
    Slip,
    Unreadable,
    markdown_table,
    reference,
)
from grader.runtime.inputs.tree import tree as build

CUT_ON_EQUALITY = True
"""The convention for instances issued from now on."""

question = Question(title="Alpha-beta pruning by hand")


class Outcome(NamedTuple):
    value: int
    evaluated: list[int]


def search(tree: Any, on_equality: bool) -> Outcome:
    evaluated: list[int] = []
    solution = reference("alphabeta", CUT_ON_EQUALITY=on_equality)
    return Outcome(solution.alphabeta(build(tree, evaluated.append))[0], evaluated)


def windows(tree: Any, on_equality: bool, *, deep: bool = True) -> dict[int, tuple[float, float]]:
    """α and β at each leaf evaluated. Without `deep`, a node knows its parent's bound only."""
    closed, found = reference("alphabeta", CUT_ON_EQUALITY=on_equality).closed, {}

    def visit(node: Any, first: int, alpha: float, beta: float, sign: int) -> float:
        if not isinstance(node, list):
            found[first] = alpha, beta
            return node
        if not deep:
            alpha, beta = (-math.inf, beta) if sign > 0 else (alpha, math.inf)
        best = -math.inf
        for child in node:
            best = max(best, sign * visit(child, first, alpha, beta, -sign))
            first += len(leaves(child))
            alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, -best))
            if closed(alpha, beta):
                break
        return sign * best

    visit(tree, 0, -math.inf, math.inf, 1)
    return found


def spans(tree: Any, path: str = "r", first: int = 0) -> Iterator[tuple[str, range]]:
    """Each node's path and the leaves under it, parents first."""
    yield path, range(first, first + len(leaves(tree)))
    for index, child in enumerate(tree if isinstance(tree, list) else []):
        yield from spans(child, f"{path}.{index}", first)
        first += len(leaves(child))


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    def grow(levels: int) -> Any:
        if not levels or (levels == 1 and chance.random() < 0.15):
            return chance.randint(-9, 12)
        return [grow(levels - 1), grow(levels - 1)]

    return {"tree": grow(4), "on_equality": CUT_ON_EQUALITY}


@question.requires
def has_a_deep_cut_off_and_a_tie(tree: Any, on_equality: bool) -> bool:
    evaluated = search(tree, on_equality).evaluated
    if not 8 <= len(evaluated) <= min(11, len(leaves(tree)) - 3):
        return False
    shallow = list(windows(tree, on_equality, deep=False))
    return evaluated != shallow != search(tree, not on_equality).evaluated != evaluated


class Branches(Names):
    """Each is named by the node under it. "B-E" is read as E."""

    def read(self, text: str) -> list[str]:
        pieces = (
            text.replace("->", "-").replace("→", "-").replace("–", "-").replace(",", " ").split()
        )
        if any(piece.count("-") > 1 or (piece == "-" and len(pieces) > 1) for piece in pieces):
            raise Unreadable("name each branch by the node under it, with commas between")
        return super().read(" ".join(piece.rpartition("-")[2] for piece in pieces))


@question.pose
def pose(tree: Any, on_equality: bool) -> Problem:
    value, evaluated = search(tree, on_equality)
    names = names_in(tree)
    under = {names[path]: span for path, span in spans(tree)}
    leaf_names = [name for name, span in under.items() if len(span) == 1]

    def cuts(reached: list[int]) -> list[str]:
        skipped = [path for path, span in spans(tree) if not set(span) & set(reached)]
        return [names[path] for path in skipped if path.rpartition(".")[0] not in skipped]

    def covered(branches: list[str]) -> set[int]:
        return {leaf for name in branches for leaf in under[name]}

    def compare(reached: set[int], too_many: str, too_few: str, steps: list[int]) -> None:
        if differing := reached ^ set(evaluated):
            leaf = min(differing)
            message = (too_many if leaf in reached else too_few).format(leaf_names[leaf])
            share = sum(step < leaf for step in steps) / (len(steps) + (leaf > steps[-1]))
            raise Wrong(f"{message} Work out α and β there.", share=share)

    everything = set(range(len(leaf_names)))

    def check_leaves(leaves: list[str]) -> None:
        compare(
            covered(leaves), "The search never gets to {}.", "The search does get to {}.", evaluated
        )

    def check_pruned(pruned: list[str]) -> None:
        starts = [under[name][0] for name in cuts(evaluated)]
        compare(
            everything - covered(pruned), "A cut is due before {}.", "Nothing cuts off {}.", starts
        )

    other = "cuts only when α > β" if on_equality else "cuts when α = β"
    variants = {
        (other, "That is another textbook's convention. See the rule above."): search(
            tree, not on_equality
        ).evaluated,
        (
            "misses deep cut-offs",
            "α and β are passed down from every ancestor, not just the parent.",
        ): list(windows(tree, on_equality, deep=False)),
        ("prunes nothing", "A node stops as soon as its window closes."): sorted(everything),
    }

    def slips(reached: Any) -> list[Slip]:
        return [
            Slip(cause, lambda answer, theirs=theirs: reached(answer) == set(theirs), hint)
            for (cause, hint), theirs in variants.items()
        ]

    swapped = Slip(
        "lets MIN move first", search([tree], on_equality).value, "The root is a MAX node."
    )
    rows = [
        [leaf_names[n], leaves(tree)[n], *window]
        for n, window in windows(tree, on_equality).items()
    ]
    return Problem(
        text=f"A node stops as soon as **α {'≥' if on_equality else '>'} β**.",
        picture=lambda: draw_named(Scene(args=(tree,))),
        parts=[
            Part("value", "The root's value", Number(), value, points=2, slips=[swapped]),
            Part(
                "leaves",
                "The leaves that are evaluated, by name",
                Names(leaf_names),
                [leaf_names[n] for n in evaluated],
                points=4,
                check=check_leaves,
                slips=slips(covered),
            ),
            Part(
                "pruned",
                "The branches that are cut, each by the name of the node under it",
                Branches(under),
                cuts(evaluated),
                points=4,
                check=check_pruned,
                slips=slips(lambda answer: everything - covered(answer)),
            ),
        ],
        steps=len(evaluated),
        worked="The window at each leaf that is reached:\n\n"
        + markdown_table(["Leaf", "Value", "α", "β"], rows),
    )
