import random
from typing import Any

from grader.questions import Problem, Question
from grader.questions.searches import NeverReopens, Search, draw_search

question = Question(title="A* search by hand")


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    return draw_search(chance, "astar")


@question.requires
def reopens_a_node(graph: Any, start: str, goal: str, h: Any) -> bool:
    search = Search("astar", graph, start, goal, h)
    runs = search.runs
    if not (len(runs) <= 8 and all(7 <= len(run.order) <= 9 for run in runs)):
        return False
    reopens = all(len(set(run.order)) < len(run.order) for run in runs)
    return reopens and search.differs(NeverReopens) and search.differs(strategy="ucs")


@question.pose
def pose(graph: Any, start: str, goal: str, h: Any) -> Problem:
    return Search("astar", graph, start, goal, h).problem()
