import math
from typing import Any

from grader import Explain
from grader.kinds.tree import leaves

explain = Explain()


@explain.states("alphabeta")
def windows(root: Any, expected_trace: list[int]) -> list[dict[str, Any]]:
    """The state before each leaf of the right search, and then at its end.

    The reference's trace says where to stop, so this holds under either convention.
    """
    reached = set(expected_trace)
    states: list[dict[str, Any]] = []
    cuts: list[str] = []

    def record(shown: dict[str, Any], due: list[int], otherwise: str) -> None:
        states.append({"show": shown, "next": due, "note": " ".join(cuts) or otherwise})
        cuts.clear()

    def search(node: Any, first: int, alpha: float, beta: float, maximising: bool) -> float:
        if not isinstance(node, list):
            record({"α": alpha, "β": beta}, [first], "The window is open, so this leaf is reached.")
            return node
        scores = []
        for child in node:
            if first not in reached:
                player = "MAX" if maximising else "MIN"
                cuts.append(f"A {player} node has just stopped, with α = {alpha} and β = {beta}.")
                break
            scores.append(search(child, first, alpha, beta, not maximising))
            first += len(leaves(child))
            if maximising:
                alpha = max(alpha, scores[-1])
            else:
                beta = min(beta, scores[-1])
        return max(scores) if maximising else min(scores)

    record({"Root's value": search(root, 0, -math.inf, math.inf, True)}, [], "The search is over.")
    return states
