from grader import Exercise, Wrong, kinds
from grader.kinds.knights import Square, flaw_in_tour

Tour = list[Square] | None

exercise = Exercise(title="The knight", topic="Complexity and recursion")

reachable = exercise.function("reachable", returns=set[Square], kind=kinds.knight_range())
reachable.same_answer("It returns the squares within that many moves.", points=3)
reachable.cost("It does not follow every sequence of moves.", points=1, steps=5_000_000)

tour = exercise.function("tour", returns=Tour, kind=kinds.knight_tour(most_squares=16))


def fault(rows: int, columns: int, start: Square, answer: Tour) -> object:
    """How it fails, whatever the order in which it tries moves."""
    flaw = flaw_in_tour(rows, columns, start, answer) if answer else None
    return answer and [len(answer) == rows * columns, answer[0] == start, bool(flaw and flaw.at)]


@tour.answer(points=5, alike=fault)
def valid(rows: int, columns: int, start: Square, answer: Tour, expected: Tour) -> None:
    """It returns a tour from the start, or None where there is none."""
    if answer is None:
        if expected:
            raise Wrong(f"You returned None, but there is a tour from {start}.")
    elif flaw := flaw_in_tour(rows, columns, start, answer):
        instead = "" if expected else f" There is no tour from {start}, so return None."
        raise Wrong(flaw.message + instead, at=flaw.at)


tour.cost("It finds tours on boards of up to 48 squares.", points=1, steps=1_000_000)
