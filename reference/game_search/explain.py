import math
from collections.abc import Callable
from typing import Any

from grader import Explain
from grader.runtime.inputs.in_a_row import GameState, game

from .solution import as_listed

CUT_ON_EQUALITY = True
Order = Callable[[GameState], list[tuple[int, GameState]]]

explain = Explain()


def windows(
    root: GameState, depth: int, cut_on_equality: bool, order: Order = as_listed
) -> tuple[float, list[tuple[tuple[int, ...], float, float]]]:
    """The value, and each state that alpha-beta expands with its window then."""
    expanded = []

    def search(node: GameState, path: tuple[int, ...], alpha: float, beta: float) -> float:
        if len(path) == depth or node.is_over:
            return node.evaluate()
        expanded.append((path, alpha, beta))
        values = []
        for move, child in order(node):
            values.append(search(child, (*path, move), alpha, beta))
            if node.player == "X":
                alpha = max(alpha, values[-1])
            else:
                beta = min(beta, values[-1])
            if alpha > beta or (cut_on_equality and alpha == beta):
                break
        return max(values) if node.player == "X" else min(values)

    return search(root, (), -math.inf, math.inf), expanded


@explain.facts("minimax alphabeta ordered")
def worth(state: str, depth: int) -> dict[str, Any]:
    """Each move's exact value, and how many states alpha-beta expands with no ordering."""
    root = game(state)
    successors = root.successors() if depth else []
    return {
        "moves": {move: windows(child, depth - 1, True)[0] for move, child in successors},
        "plain": len(windows(root, depth, CUT_ON_EQUALITY)[1]),
    }


@explain.states("alphabeta")
def steps(state: str, depth: int) -> list[dict[str, Any]]:
    value, expanded = windows(game(state), depth, CUT_ON_EQUALITY)
    shown = [{"show": {"α": alpha, "β": beta}, "next": [path]} for path, alpha, beta in expanded]
    return [*shown, {"show": {"Root's value": value}, "next": [], "note": "The search is over."}]
