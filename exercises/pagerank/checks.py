from collections.abc import Callable
from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.text import count, in_order

Page = int | str
Ranks = dict[Page, float]

exercise = Exercise(title="PageRank", topic="Graphs")
step = exercise.function("step", returns=Ranks, kind=kinds.graph("lists", "ranks", "other"))
pagerank = exercise.function("pagerank", returns=Ranks, kind=kinds.graph("lists", "other"))
surf = exercise.function("surf", returns=list[Page], kind=kinds.random_walk())


@step.requires
@pagerank.requires
@surf.requires
def no_repeated_link(graph: dict[Page, list[Page]]) -> bool:
    return all(len(set(links)) == len(links) for links in graph.values())


def require_close(answer: Ranks, expected: Ranks, tolerance: float) -> None:
    for page in in_order(answer.keys() ^ expected.keys()):
        why = "is not a page" if page in answer else "has no rank in your result"
        raise Wrong(f"{show(page)} {why}.", at={"node": page})
    for page, rank in expected.items():
        if not rank - tolerance <= answer[page] <= rank + tolerance:
            yours = round(answer[page], 10)
            raise Wrong(
                f"You gave {show(page)} a rank of {show(yours)}, and it should be "
                f"{round(rank, 10)}, to within {tolerance:.0e}.",
                at={"node": page},
            )


def rounded(places: int) -> Callable[..., object]:
    """Sums in another order differ in their last digits."""
    return lambda answer: {page: round(rank, places) for page, rank in answer.items()}


@step.answer(points=3, alike=rounded(7))
def shares(answer: Ranks, expected: Ranks) -> None:
    """Each page gets its share of every old rank, to within 10⁻⁹."""
    require_close(answer, expected, 1.01e-9)  # The extra allows for the reference's own rounding.


@pagerank.answer(points=4, alike=rounded(4))
def converged(answer: Ranks, expected: Ranks) -> None:
    """Each rank is within 10⁻⁶ of the true one."""
    require_close(answer, expected, 1.01e-6)


@surf.answer(points=3)
def walk(start: Page, answer: list[Page], expected: list[Page], facts: list[Any]) -> None:
    """It makes the moves that the given random numbers call for."""
    if answer[:1] != [start]:
        raise Wrong(f"The walk must begin with {show(start)}.", at={"step": 0})
    for move, (page, due) in enumerate(zip(answer, expected, strict=False)):
        if page != due:
            raise Wrong(
                f"In move {move}, {facts[move - 1]}, so the surfer goes from "
                f"{show(expected[move - 1])} to {show(due)}. You went to {show(page)}.",
                at={"step": move, "node": page},
            )
    if len(answer) != len(expected):
        raise Wrong(
            f"Your walk has {count(len(answer), 'page')}, but moves + 1 is {len(expected)}.",
            at={"step": min(len(answer), len(expected))},
        )
