from random import Random

from grader import Cases
from grader.kinds import strategies
from grader.kinds.search import Problem, Route
from grader.kinds.strategies import problems

EXAMPLE = {"S": {"A": 1, "B": 5, "C": 15}, "A": {"G": 10}, "B": {"G": 5}, "C": {"G": 5}, "G": {}}

cases = Cases()
cases.add("ucs", problems.posed(EXAMPLE, "S", "G"), public=True)
cases.add("ucs", problems.posed(EXAMPLE, "S", "S", "C"), public=True)
cases.add("ucs", problems.posed(EXAMPLE, "A", "B"), public=True)
cases.draw("ucs", strategies.built(problems.small_problem), count=900)
cases.add("ucs", problems.corridor(Random(0), 300, (10**9, 10**9)), large=True)
cases.draw("ucs", strategies.built(lambda r: problems.graph_problem(r, 40)), count=6, large=True)
cases.draw(
    "ucs", strategies.built(lambda r: problems.grid_problem(r, 9, 9, 4)), count=2, large=True
)
cases.growth("ucs", grows="states", size=125)(problems.wide_problem)
for feature in (*problems.FEATURES, problems.free_action):
    cases.feature("ucs")(feature)


@cases.feature("ucs")
def overtaken(problem: Problem, expected: Route, expected_trace: list[object]) -> bool:
    """a state on the cheapest path that is first reached some other way"""
    path, edges = expected[0] if expected else [], problem["edges"]
    return any(
        next(state for state in expected_trace if path[i] in edges[state]) != path[i - 1]
        for i in range(1, len(path))
    )
