from itertools import zip_longest
from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.tree import leaves

Answer = tuple[int, int, int]

exercise = Exercise(title="Minimax and alpha-beta", topic="Games")
CUT_ON_EQUALITY = exercise.convention(
    "CUT_ON_EQUALITY",
    True,
    choices={
        True: "stops at a node as soon as alpha >= beta",
        False: "stops at a node only when alpha > beta",
    },
)
STOP = "alpha >= beta" if CUT_ON_EQUALITY else "alpha > beta"

minimax = exercise.function("minimax", returns=int, kind=kinds.game_tree())
minimax.same_answer("It returns the root's value.", points=3)

alphabeta = exercise.function("alphabeta", returns=Answer, kind=kinds.game_tree())


@alphabeta.answer(points=2, alike=lambda answer: answer[0])
def value(answer: Answer, expected: Answer) -> None:
    """The value is the root's minimax value."""
    if answer[0] != expected[0]:
        raise Wrong(f"You returned a value of {show(answer[0])}, but the root's is {expected[0]}.")


def leaf(root: Any, number: int) -> str:
    place = number + 1
    ending = "th" if place // 10 % 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"the {place}{ending} leaf (worth {leaves(root)[number]})"


def misstep(root: Any, done: list[int], made: Any, due: int | None) -> str:
    """Why the call on the leaf `made` is wrong, where that on `due` should have come next."""
    if type(made) is not int or not 0 <= made < len(leaves(root)):
        if due is None:
            return "You went on after the search was over."
        return f"You never evaluated {leaf(root, due)}, though no cut skips it."
    if made in done:
        return f"You evaluated {leaf(root, made)} a second time."
    if due is None or made < due:
        return (
            f"You evaluated {leaf(root, made)}, which should be skipped: "
            f"by then, {STOP} at a node above it."
        )
    return f"You evaluated {leaf(root, made)} when {leaf(root, due)} was next, and no cut skips it."


@alphabeta.trace(points=3)
def order(root: Any, trace: list[Any], expected_trace: list[int]) -> None:
    """It evaluates just the leaves that alpha-beta reaches, once each, from left to right."""
    if trace != expected_trace:
        for step, (made, due) in enumerate(zip_longest(trace, expected_trace)):
            if made != due:
                why = misstep(root, trace[:step], made, due)
                raise Wrong(why, at={"step": step})
        raise Wrong("You went on after the search was over.")


# A count says little by itself, so two are alike only if they come from the same search.
@alphabeta.answer(points=1, alike=lambda answer, trace: (answer[1], trace))
def evaluated(answer: Answer, expected: Answer, trace: list[Any]) -> None:
    """`evaluated` is the number of leaves that alpha-beta reaches."""
    if answer[1] != expected[1]:
        calls = "" if answer[1] == len(trace) else f" Your calls of evaluate() number {len(trace)}."
        raise Wrong(
            f"You gave evaluated = {show(answer[1])}, and it should be {expected[1]}.{calls}"
        )


@alphabeta.answer(points=1, alike=lambda answer, trace: (answer[2], trace))
def pruned(answer: Answer, expected: Answer) -> None:
    """`pruned` is the number of children skipped, not counting their descendants."""
    if answer[2] != expected[2]:
        raise Wrong(f"You gave pruned = {show(answer[2])}, and it should be {expected[2]}.")
