from itertools import pairwise
from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.puzzles import Bank, River, is_flip
from grader.kinds.text import count

Space = dict[str, set[str]]
CoinPlan = list[str] | None
RiverPlan = list[Bank] | None

exercise = Exercise(title="Puzzles as state spaces", topic="Uninformed search")


def length(answer: list[Any] | None) -> int | None:
    return None if answer is None else len(answer)


coin_space = exercise.function("coin_space", returns=Space, kind=kinds.coin_space())


@coin_space.answer(points=1.5)
def every_flip(answer: Space, expected: Space) -> None:
    """It has every state and every flip, and nothing else."""
    for state in sorted(answer.keys() ^ expected.keys()):
        fault = "lacks the state" if state in expected else "should not have the key"
        raise Wrong(f"Your dict {fault} {show(state)}.", at={"node": state})
    for state, successors in expected.items():
        for after in sorted(answer[state] ^ successors):
            verb = "is missing" if after in successors else "is not one flip"
            raise Wrong(f"From {show(state)} to {show(after)} {verb}.", at={"node": state})


coin_plan = exercise.function("coin_plan", returns=CoinPlan, kind=kinds.coin_plan())


@coin_plan.answer(points=1.5, alike=length)
def exact_flips(start: str, flips: int, answer: CoinPlan, expected: CoinPlan) -> None:
    """It makes all the coins alike in exactly that many flips, or returns None if it cannot."""
    if answer is None:
        if expected:
            raise Wrong("You returned None, but there is a plan.")
        return
    if answer[:1] != [start]:
        raise Wrong(f"Your plan must begin with {show(start)}.", at={"path": (0,)})
    for step, (before, after) in enumerate(pairwise(answer), 1):
        if not is_flip(before, after):
            message = f"From {show(before)} to {show(after)} is not one flip."
            raise Wrong(message, at={"path": (step,)})
    if len(answer) != flips + 1:
        raise Wrong(f"Your plan makes {count(len(answer) - 1, 'flip')}, not {flips}.")
    if len(set(answer[-1])) > 1:
        message = f"Your plan ends at {show(answer[-1])}, where the coins differ."
        raise Wrong(message, at={"path": (flips,)})


crossings = exercise.function("crossings", returns=set[Bank], kind=kinds.river("crossings"))


@crossings.answer(points=2.5)
def legal_and_complete(
    state: Bank,
    missionaries: int,
    cannibals: int,
    boat: int,
    answer: set[Bank],
    expected: set[Bank],
) -> None:
    """Every crossing is legal, and none is missing."""
    for after in sorted(answer - expected):
        fault = River(missionaries, cannibals, boat).fault_in_crossing(state, after)
        raise Wrong(f"The crossing to {show(after)} is illegal: {fault}.")
    for after in sorted(expected - answer):
        raise Wrong(f"The crossing to {after} is legal, and is missing.")


river_space = exercise.function("river_space", returns=set[Bank], kind=kinds.river("space"))
river_space.same_answer("It returns exactly the states that can be reached.", points=2)

river_plan = exercise.function("river_plan", returns=RiverPlan, kind=kinds.river("plan"))


@river_plan.answer(points=1.5, alike=length)
def solves(
    missionaries: int, cannibals: int, boat: int, answer: RiverPlan, expected: RiverPlan
) -> None:
    """It gets everyone across by legal crossings, or returns None if that cannot be done."""
    if answer is None:
        if expected:
            raise Wrong("You returned None, but there is a plan.")
    elif flaw := River(missionaries, cannibals, boat).flaw_in_plan(answer):
        instead = "" if expected else " There is no plan, so return None."
        raise Wrong(flaw.message + instead, at=flaw.at)


@river_plan.answer(points=1, alike=length)
def shortest(
    missionaries: int, cannibals: int, boat: int, answer: RiverPlan, expected: RiverPlan
) -> None:
    """Its plan has the fewest crossings."""
    solves(missionaries, cannibals, boat, answer, expected)
    if answer and expected and len(answer) > len(expected):
        raise Wrong(f"Your plan has {len(answer) - 1} crossings, and one has {len(expected) - 1}.")
