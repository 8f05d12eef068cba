from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.reversi import move_fault, replay_match
from grader.runtime.inputs import reversi as rules

BUDGET = 200
RESULTS = {1: "wins", 0: "draws", -1: "loses"}

exercise = Exercise(title="A Reversi player", topic="Games")
choose_move = exercise.function(
    "choose_move",
    returns=object,
    raises=[TimeoutError],
    kind=kinds.reversi_player(budget=BUDGET, steps=200_000),
)


def is_match(position: Any) -> bool:
    """A case is one position, or a whole match."""
    return isinstance(position, dict)


def require_legal(position: Any, answer: Any) -> None:
    if is_match(position):
        fault = replay_match(position, answer).fault
    else:
        fault = move_fault(rules.position(position), answer)
    if fault:
        raise Wrong(f"Your player {fault}.")


def manner(position: Any, answer: Any) -> str:
    """Which rule was broken, whatever the move."""
    if is_match(position):
        return "in a match"
    return f"{type(answer).__name__.replace('list', 'tuple')} {not rules.position(position).moves}"


@choose_move.answer(points=2, alike=manner)
def legal(position: Any, budget: int, answer: Any) -> None:
    """It returns a legal move, and passes just when it has none."""
    if budget == BUDGET:
        require_legal(position, answer)


@choose_move.answer(points=1, alike=manner)
def short_budget(position: Any, budget: int, answer: Any) -> None:
    """It returns a legal move however short the budget is."""
    if budget < BUDGET:
        require_legal(position, answer)


@choose_move.answer(points=3, alike=lambda answer: rules.as_square(answer))
def endgame(position: Any, answer: Any, facts: Any) -> None:
    """With at most 5 squares empty, it wins if it can, and otherwise draws if it can."""
    if not facts:
        return
    require_legal(position, answer)
    move, best = rules.as_square(answer), max(facts, key=facts.get)
    if facts[move] < facts[best]:
        raise Wrong(
            f"With best play from both sides, your move {show(move)} {RESULTS[facts[move]]}, "
            f"but {show(best)} {RESULTS[facts[best]]}.",
            at={"node": best},
        )


def require_win(opponent: str, position: Any, answer: Any) -> None:
    if not is_match(position) or position["against"] != opponent:
        return
    match = replay_match(position, answer)
    if match.fault:
        raise Wrong(f"In the match against the {opponent} player, yours {match.fault}.")
    if match.won < rules.MATCH_WINS:
        raise Wrong(
            f"You won {match.won} of the first {match.won + len(match.not_won)} games against the "
            f"{opponent} player, so {rules.MATCH_WINS} of {rules.MATCH_GAMES} were out of reach."
        )


@choose_move.answer(points=2)
def beats_random(position: Any, answer: Any) -> None:
    """It wins 16 of 20 games against a random player."""
    require_win("random", position, answer)


@choose_move.answer(points=2)
def beats_greedy(position: Any, answer: Any) -> None:
    """It wins 16 of 20 games against a greedy player."""
    require_win("greedy", position, answer)
