from typing import Any

from grader import Exercise, Wrong, kinds, same, show
from grader.kinds.expansions import Frontier, illegal_expansion
from grader.kinds.search import Problem, flaw_in_plan

Plan = list[object] | None

exercise = Exercise(title="A maze, and breadth-first search", topic="Uninformed search")
GOAL_TEST = exercise.convention(
    "GOAL_TEST",
    "generation",
    choices={
        "generation": "tests for the goal when a state is generated",
        "expansion": "tests for the goal when a state leaves the queue",
    },
)

maze = exercise.class_("Maze", kind=kinds.maze())


@maze.answer(points=3, parts=["initial_state", "is_goal", "actions", "result", "cost"])
def methods(operations: list[Any], answer: list[Any], expected: list[Any], part: str) -> None:
    """Each of the five methods describes the maze."""
    for (method, *args), yours, right in zip(operations, answer, expected, strict=False):
        if method == part and not same(yours, right):
            call = f"{method}({', '.join(map(show, args))})"
            raise Wrong(
                f"{call} returned {show(yours)}, and should return {show(right)}.",
                at={"node": args[0] if args else right},
            )
    if len(answer) != len(expected):
        raise Wrong("Some of the calls gave no result.")


bfs = exercise.function("bfs", returns=Plan, kind=kinds.search_problem())


@bfs.answer(points=3)
def plan(problem: Problem, answer: Plan, expected: Plan) -> None:
    """It returns the actions of a shortest path to a goal, or None where there is none."""
    if flaw := flaw_in_plan(problem, answer, expected):
        raise Wrong(flaw.message, at=flaw.at)


@bfs.trace(points=3)
def expansions(problem: Problem, trace: list[Any]) -> None:
    """It expands states once each, in the order of their generation, and stops when it should."""
    if flaw := illegal_expansion(Frontier(problem, "bfs", goal_test=GOAL_TEST), trace):
        raise Wrong(flaw.message, at=flaw.at)


bfs.cost("It takes O(V + E) steps.", points=1)
