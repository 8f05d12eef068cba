import random
from typing import Any

from grader.questions import Problem, Question
from grader.questions.searches import KeepsTheFirstPath, Search, draw_search

question = Question(title="Uniform-cost search by hand")


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    return draw_search(chance, "ucs")


@question.requires
def has_a_tie_and_a_cheaper_path_to_the_goal(graph: Any, start: str, goal: str, h: Any) -> bool:
    search = Search("ucs", graph, start, goal, h)
    runs = search.runs
    if not (2 <= len(runs) <= 8 and all(len(run.order) >= 7 for run in runs)):
        return False
    return all(
        search.cost(run.path) > search.cost(runs[0].path)
        for run in search.variant(KeepsTheFirstPath)
    )


@question.pose
def pose(graph: Any, start: str, goal: str, h: Any) -> Problem:
    return Search("ucs", graph, start, goal, h).problem()
