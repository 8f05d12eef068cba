from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.expansions import Frontier, illegal_expansion
from grader.kinds.flaw import hashable
from grader.kinds.search import Estimates, Problem, Route, flaw_in_route, route_summary

exercise = Exercise(title="Greedy best-first search and A*", topic="Informed and local search")

manhattan = exercise.function("manhattan", returns=int)
manhattan.same_answer("It returns the distance along rows and columns.", points=0.5)
euclidean = exercise.function("euclidean", returns=float)
euclidean.same_answer("It returns the straight-line distance.", points=0.5, tolerance=1e-9)

greedy = exercise.function("greedy", returns=Route, kind=kinds.search_problem(informed=True))


@greedy.answer(points=1, alike=route_summary)
def path(problem: Problem, answer: Route, expected: Route) -> None:
    """It returns a path to a goal and its cost, or None where there is none."""
    if flaw := flaw_in_route(problem, answer, expected, best=False):
        raise Wrong(flaw.message, at=flaw.at)


@greedy.trace(points=2, alike=lambda trace: len(trace))
def least_h(problem: Problem, h: Estimates, trace: list[Any], answer: Route) -> None:
    """It expands states once each, least h first, and returns the path that this finds."""
    if flaw := illegal_expansion(Frontier(problem, "greedy", h), trace):
        raise Wrong(flaw.message, at=flaw.at)
    if answer and not flaw_in_route(problem, answer, answer, best=False):
        later = iter(hashable(trace))
        for state in hashable(answer[0][:-1]):
            if state not in later:
                raise Wrong(
                    f"Your path is not one that your search found: it did not expand {show(state)} "
                    "after the states that come before it on the path.",
                    at={"node": state},
                )


astar = exercise.function("astar", returns=Route, kind=kinds.search_problem(informed=True))


@astar.answer(points=3, alike=route_summary)
def cheapest_path(problem: Problem, answer: Route, expected: Route) -> None:
    """It returns a cheapest path to a goal and its cost, or None where there is none."""
    if flaw := flaw_in_route(problem, answer, expected, best=True):
        raise Wrong(flaw.message, at=flaw.at)


@astar.trace(points=3, alike=lambda trace: len(trace))
def least_f(problem: Problem, h: Estimates, trace: list[Any]) -> None:
    """It expands a state of least g + h each time, and reopens one only for a cheaper path."""
    if flaw := illegal_expansion(Frontier(problem, "astar", h), trace):
        raise Wrong(flaw.message, at=flaw.at)
