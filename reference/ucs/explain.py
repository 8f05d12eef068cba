from grader import Explain
from grader.kinds.expansions import Frontier, frontiers

explain = Explain()
explain.states("ucs")(lambda problem, trace: frontiers(Frontier(problem, "ucs"), trace))
