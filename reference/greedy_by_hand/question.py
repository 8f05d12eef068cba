import random
from typing import Any

from grader.questions import Problem, Question
from grader.questions.searches import Search, draw_search

question = Question(title="Greedy best-first search by hand")


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    return draw_search(chance, "greedy")


@question.requires
def has_a_tie_and_misses_the_cheapest_path(graph: Any, start: str, goal: str, h: Any) -> bool:
    search = Search("greedy", graph, start, goal, h)
    runs = search.runs
    if not (2 <= len(runs) <= 4 and all(4 <= len(run.order) <= 5 for run in runs)):
        return False
    cheapest = search.cost(search.variant(strategy="ucs")[0].path)
    return all(search.cost(run.path) > cheapest for run in runs) and search.differs(
        strategy="astar"
    )


@question.pose
def pose(graph: Any, start: str, goal: str, h: Any) -> Problem:
    return Search("greedy", graph, start, goal, h).problem()
