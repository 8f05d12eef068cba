from grader import Explain
from grader.kinds.expansions import Frontier, GoalTest, frontiers

GOAL_TEST: GoalTest = "generation"

explain = Explain()
explain.states("bfs")(
    lambda problem, trace: frontiers(Frontier(problem, "bfs", goal_test=GOAL_TEST), trace)
)
