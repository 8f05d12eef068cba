import random
from typing import Any

from grader.questions import Problem, Question
from grader.questions.searches import Search, draw_search

question = Question(title="Breadth-first search by hand")


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    return draw_search(chance, "bfs")


@question.requires
def shows_the_queue_at_work(graph: Any, start: str, goal: str, h: Any) -> bool:
    search = Search("bfs", graph, start, goal, h)
    run = search.runs[0]
    # The goal waits its turn, and the order of the neighbours matters.
    waits = len(run.order) >= 7 and goal in run.waiting[-2] and len(run.path) >= 3
    return waits and search.differs(backwards=True) and search.differs(strategy="dfs")


@question.pose
def pose(graph: Any, start: str, goal: str, h: Any) -> Problem:
    return Search("bfs", graph, start, goal, h).problem()
