from typing import Any

from grader import Exercise, Wrong, kinds
from grader.kinds.expansions import Frontier, illegal_expansion
from grader.kinds.search import Problem, Route, flaw_in_route, route_summary

exercise = Exercise(title="Uniform-cost search", topic="Uninformed search")
ucs = exercise.function("ucs", returns=Route, kind=kinds.search_problem())


@ucs.answer(points=4, alike=route_summary)
def route(problem: Problem, answer: Route, expected: Route) -> None:
    """It returns a cheapest path to a goal and its cost, or None where there is none."""
    if flaw := flaw_in_route(problem, answer, expected, best=True):
        raise Wrong(flaw.message, at=flaw.at)


@ucs.trace(points=4, alike=lambda trace: len(trace))
def expansions(problem: Problem, trace: list[Any]) -> None:
    """It expands states once each, cheapest first, until it takes a goal from the frontier."""
    if flaw := illegal_expansion(Frontier(problem, "ucs"), trace):
        raise Wrong(flaw.message, at=flaw.at)


ucs.cost("It takes O((V + E) log V) steps.", points=2)
