from grader import Exercise, Wrong, kinds
from grader.kinds.pegs import Pegs, replay
from grader.kinds.text import count

Moves = list[tuple[int, int]]

exercise = Exercise(title="Towers of Hanoi", topic="Complexity and recursion")
hanoi = exercise.function("hanoi", returns=Moves, kind=kinds.pegs())
hanoi_iterative = exercise.function("hanoi_iterative", returns=Moves, kind=kinds.pegs())


def played(n: int, source: int, moves: Moves) -> Pegs:
    pegs, made, fault = replay(n, source, moves)
    if fault:
        raise Wrong(fault, at={"step": made})
    return pegs


def require_shortest(answer: Moves, expected: Moves) -> None:
    for step, (move, due) in enumerate(zip(answer, expected, strict=False)):
        if move != due:
            raise Wrong(
                f"Move {step + 1:,}, {move}, is legal, but the shortest solution makes {due} here.",
                at={"step": step},
            )
    if len(answer) != len(expected):
        raise Wrong(
            f"You returned {count(len(answer), 'move')}, and there should be {len(expected):,}.",
            at={"step": min(len(answer), len(expected))},
        )


@hanoi.answer(points=3)
def solves(n: int, source: int, target: int, answer: Moves) -> None:
    """Every move is legal, and the discs end on the target peg."""
    arrived = len(played(n, source, answer)[target])
    if arrived != n:
        raise Wrong(
            f"After your last move, peg {target} has {count(arrived, 'disc')}, not {n}.",
            at={"step": len(answer)},
        )


@hanoi.answer(points=2)
def shortest(n: int, source: int, answer: Moves, expected: Moves) -> None:
    """It solves the puzzle in 2ⁿ - 1 moves."""
    played(n, source, answer)
    require_shortest(answer, expected)


@hanoi_iterative.answer(points=4)
def first_moves(n: int, source: int, answer: Moves, expected: Moves) -> None:
    """It returns the first `limit` moves of the shortest solution."""
    shortest(n, source, answer, expected)


hanoi_iterative.cost("It works out only the moves that are asked for.", points=1, steps=1_000_000)
