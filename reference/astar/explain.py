from grader import Explain
from grader.kinds.expansions import Frontier, frontiers

explain = Explain()
explain.states("greedy")(lambda problem, h, trace: frontiers(Frontier(problem, "greedy", h), trace))
explain.states("astar")(lambda problem, h, trace: frontiers(Frontier(problem, "astar", h), trace))
