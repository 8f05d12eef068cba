import functools
from typing import Any

from grader import Exercise, Wrong, kinds
from grader.kinds import tile_survey
from grader.kinds.tile_survey import Survey

State = tuple[int, ...]
LEAST_MEAN = 7
SAVINGS = (5, 15, 25, 35)

exercise = Exercise(title="Heuristics for the 8-puzzle", topic="Informed and local search")

misplaced = exercise.function("misplaced", returns=int, kind=kinds.tile_pair())
misplaced.same_answer("It counts the tiles that are out of place.", points=1)
manhattan = exercise.function("manhattan", returns=int, kind=kinds.tile_pair())
manhattan.same_answer("It adds up the tiles' distances from their places.", points=2)
dominates = exercise.function("dominates", returns=bool, kind=kinds.tile_estimates())
dominates.same_answer("It says whether h1 is at least h2 on every state.", points=1)

heuristic = exercise.function("heuristic", returns=Survey, kind=kinds.tile_heuristic())
# Several checks and parts ask the same of one whole survey.
whole_inconsistency = functools.lru_cache(1)(tile_survey.inconsistency)


def require_informed(state: State | None, answer: Survey) -> None:
    if flaw := tile_survey.flaw_in_form(state, answer):
        raise Wrong(flaw.message, at=flaw.at)
    if isinstance(answer, str):
        total = sum(tile_survey.values(answer))
        if total < LEAST_MEAN * len(answer):
            mean = 100 * total // len(answer) / 100
            raise Wrong(
                f"The mean of your estimates is {mean:g}. It must be at least {LEAST_MEAN}."
            )


@heuristic.answer(points=1.5)
def admissible(state: State | None, answer: Survey, facts: dict[str, Any]) -> None:
    """It is informed, and never overestimates."""
    require_informed(state, answer)
    if flaw := tile_survey.overestimate(answer, facts["distances"]):
        raise Wrong(flaw.message, at=flaw.at)


@heuristic.answer(points=1.5)
def consistent(state: State | None, answer: Survey, facts: dict[str, Any]) -> None:
    """It is informed, is 0 at the goal, and changes by at most 1 with each move."""
    require_informed(state, answer)
    inconsistency = tile_survey.inconsistency if state else whole_inconsistency
    if flaw := inconsistency(answer, facts["distances"]):
        raise Wrong(flaw.message, at=flaw.at)


@functools.lru_cache(1)
def expansions(survey: str, starts: tuple[tuple[State, int], ...], most: int) -> int:
    return tile_survey.expansions(survey, dict(starts), most)


@heuristic.answer(points=3, parts=SAVINGS)
def saves(state: State | None, answer: Survey, facts: dict[str, Any], part: int) -> None:
    """It is consistent, and saves A* 5%, 15%, 25% and 35% of Manhattan distance's expansions."""
    consistent(state, answer, facts)
    if isinstance(answer, str):
        plain = facts["with_manhattan"]
        yours = expansions(answer, tuple(facts["starts"].items()), plain)
        if yours > plain:
            raise Wrong(
                "A* expands more states with your heuristic than with Manhattan distance, where "
                f"it expands {plain:,}."
            )
        if (saving := 100 * (plain - yours) // plain) < part:
            raise Wrong(
                f"A* expands {yours:,} states with your heuristic, and {plain:,} with Manhattan "
                f"distance: a saving of {saving}%."
            )
