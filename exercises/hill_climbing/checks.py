from grader import Exercise, Wrong, kinds, show
from grader.kinds.queens import Board, flaw_in_climb, outlook
from grader.kinds.text import count

Climb = list[Board]

exercise = Exercise(title="Hill climbing on n queens", topic="Informed and local search")

attacks = exercise.function("attacks", returns=int, kind=kinds.queens_board())
attacks.same_answer("It counts the pairs of queens that share a row or a diagonal.", points=2)

climb = exercise.function("climb", returns=Climb, kind=kinds.queens_board())


@climb.answer(points=2)
def reaches_a_top(board: Board, answer: Climb) -> None:
    """Every move strictly improves the board, and it stops only where none does."""
    if flaw := flaw_in_climb(board, answer, steepest=False):
        raise Wrong(flaw.message, at=flaw.at)


@climb.trace(points=3)
def steepest(board: Board, answer: Climb) -> None:
    """It climbs, and each step is a best strict improvement."""
    if flaw := flaw_in_climb(board, answer, finished=False):
        raise Wrong(flaw.message, at=flaw.at)


restarts = exercise.function("restarts", returns=list[Climb], kind=kinds.random_queens())


@restarts.answer(points=3)
def climbs_until_solved(n: int, tries: int, answer: list[Climb], facts: list[Board]) -> None:
    """It climbs from each board that it draws, until one is solved or its tries are used up."""
    made = f"You made {count(len(answer), 'climb')}"
    for number, (start, boards) in enumerate(zip(facts, answer, strict=False), 1):
        if boards and boards[0] != start:
            raise Wrong(
                f"Climb {number} begins with {show(boards[0])}, but the draws give {start}."
            )
        if flaw := flaw_in_climb(start, boards):
            at = {key: place for key, place in flaw.at.items() if key != "step"}
            raise Wrong(f"In climb {number}: {flaw.message}", at=at)
        if not outlook(boards[-1]).pairs:
            if len(answer) > number:
                raise Wrong(f"{made}, but climb {number} had found a solution.")
            return
    if len(answer) != tries:
        unsolved = " and found no solution" * (len(answer) < tries)
        raise Wrong(f"{made}{unsolved}, where tries is {tries}.")
