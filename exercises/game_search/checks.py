from typing import Any

from grader import Exercise, Wrong, kinds, show
from grader.kinds.in_a_row import as_path, path_text
from grader.runtime.inputs.in_a_row import Board

Answer = tuple[int, int | None]

exercise = Exercise(title="Searching a game to a depth", topic="Games")
CUT_ON_EQUALITY = exercise.convention(
    "CUT_ON_EQUALITY",
    True,
    choices={
        True: "stops at a state as soon as alpha >= beta",
        False: "stops at a state only when alpha > beta",
    },
)
STOP = "alpha >= beta" if CUT_ON_EQUALITY else "alpha > beta"

open_lines = exercise.function("open_lines", returns=int, kind=kinds.marked_board())
open_lines.same_answer("It counts the lines open to X, less those open to O.", points=2)

minimax = exercise.function("minimax", returns=Answer, kind=kinds.game_state())
alphabeta = exercise.function("alphabeta", returns=Answer, kind=kinds.game_state())
ordered = exercise.function("ordered", returns=Answer, kind=kinds.game_state(counted=True))


def require_value(answer: Answer, expected: Answer) -> None:
    if answer[0] != expected[0]:
        raise Wrong(f"You gave the value {show(answer[0])}, and it should be {expected[0]}.")


def best(answer: Answer, expected: Answer, facts: dict[str, Any]) -> None:
    """It returns the minimax value at that depth, and a move that reaches it."""
    require_value(answer, expected)
    (value, move), worth = answer, facts["moves"]
    if not worth and move is not None:
        raise Wrong(f"You gave the move {show(move)}, but at depth 0 or game over it is None.")
    if worth and worth.get(move) != value:
        flaw = f"is worth {worth[move]}" if move in worth else "is not a legal move"
        raise Wrong(
            f"The value {value} is right, but your move, {show(move)}, {flaw}. "
            f"Move {expected[1]} reaches it.",
            at={"node": expected[1]},
        )


def verdict(answer: Answer, expected: Answer, facts: dict[str, Any]) -> Any:
    """The value or, where that is right, how the move falls short."""
    if answer[0] != expected[0]:
        return answer[0]
    return "none" if answer[1] is None else "worse" if answer[1] in facts["moves"] else "illegal"


minimax.answer(points=2, alike=verdict)(best)
alphabeta.answer(points=1.5, alike=verdict)(best)
ordered.answer(points=1, alike=verdict)(best)


@alphabeta.trace(points=1.5)
def prunes(
    depth: int, answer: Answer, expected: Answer, trace: list[Any], expected_trace: list[Any]
) -> None:
    """It finds the value without expanding any state that alpha-beta skips."""
    allowed = set(expected_trace)
    for step, event in enumerate(trace):
        if (path := as_path(event)) not in allowed:
            why = f"taking moves in the order listed, {STOP} above it by then"
            if len(path or ()) >= depth:
                why = "it is at depth 0, and is only evaluated"
            state = path_text(event) or "a state"
            raise Wrong(f"You expanded {state}, which should be skipped: {why}.", at={"step": step})
    require_value(answer, expected)


@ordered.requires
def worth_ordering(state: str, depth: int) -> bool:
    return depth >= 3 and not Board(state).status()[0]


@ordered.trace(points=2, scale=True, alike=lambda answer, trace: (answer[0], len(trace)))
def saves(
    answer: Answer, expected: Answer, trace: list[Any], expected_trace: list[Any], facts: Any
) -> None:
    """It finds the value from at most half of the states that plain alpha-beta expands."""
    require_value(answer, expected)
    if not trace:
        raise Wrong("You gave a value without expanding any state.")
    plain, target = facts["plain"], facts["plain"] // 2
    # On an input that was reduced for a report, half may be out of anyone's reach.
    if len(expected_trace) <= target < len(trace):
        raise Wrong(
            f"You expanded {len(trace):,} states. Taking moves in the order listed expands "
            f"{plain:,}, so full marks need at most {target:,}.",
            share=(plain - len(trace)) / (plain - target),
        )
