import random
from typing import Any

from grader.questions import Problem, Question
from grader.questions.searches import KeepsTheFirstPath, Search, draw_search

question = Question(title="Depth-first search by hand")


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    return draw_search(chance, "dfs")


@question.requires
def backtracks_and_meets_a_node_twice(graph: Any, start: str, goal: str, h: Any) -> bool:
    search = Search("dfs", graph, start, goal, h)
    run = search.runs[0]
    backtracks = 7 <= len(run.order) > len(run.path)
    return backtracks and search.differs(KeepsTheFirstPath) and search.differs(backwards=True)


@question.pose
def pose(graph: Any, start: str, goal: str, h: Any) -> Problem:
    return Search("dfs", graph, start, goal, h).problem()
