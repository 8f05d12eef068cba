from typing import Any

from grader import Explain

from .solution import true_costs

Table = dict[Any, Any]

explain = Explain()
explain.facts("overestimated is_admissible")(true_costs)


@explain.facts("is_consistent")
def witness(graph: Table, goals: set[Any], h: Table) -> Table:
    """A goal or an edge at which `h` is not consistent, if there is one."""
    found: list[Table] = [{"node": goal} for goal in sorted(goals) if h[goal]]
    found += [{"edge": (u, v)} for u in graph for v in graph[u] if h[u] > graph[u][v] + h[v]]
    return found[0] if found else {}


@explain.states("overestimated is_admissible")
def costs(facts: Table) -> list[Table]:
    return [{"show": {"True costs": facts}}]
