"""A knight on a board of any shape. A square is (row, column), counted from 0."""

from collections.abc import Iterator

from .flaw import Flaw
from .kind import Args, Kind
from .pictures import lazily
from .plain import smaller_ints
from .text import count, show

Square = tuple[int, int]


def flaw_in_tour(rows: int, columns: int, start: Square, tour: list[Square]) -> Flaw | None:
    seen: set[Square] = set()
    for step, square in enumerate(tour):
        row, column = square
        last = tour[step - 1]
        if not (0 <= row < rows and 0 <= column < columns):
            fault = "is off the board"
        elif square in seen:
            fault = "has been visited already"
        elif not step and square != start:
            fault = f"is not the start, {start}"
        elif step and abs((row - last[0]) * (column - last[1])) != 2:
            fault = f"is not a knight's move from {last}"
        else:
            seen.add(square)
            continue
        return Flaw(f"Square {step + 1} of your tour, {show(square)}, {fault}.", {"path": (step,)})
    if len(tour) < rows * columns:
        return Flaw(f"Your tour visits {count(len(tour), 'square')} of {rows * columns}.")
    return None


def _smaller(rows: int, columns: int, start: Square, *moves: int) -> Iterator[Args]:
    row, column = start
    for most in moves:
        yield from ((rows, columns, start, fewer) for fewer in smaller_ints(most))
    yield from ((less, columns, start, *moves) for less in smaller_ints(rows, row + 1))
    yield from ((rows, less, start, *moves) for less in smaller_ints(columns, column + 1))
    yield from ((rows, columns, (less, column), *moves) for less in smaller_ints(row))
    yield from ((rows, columns, (row, less), *moves) for less in smaller_ints(column))


def knight_range() -> Kind:
    """For `f(rows, columns, start, moves)`, which returns a set of squares."""
    return Kind(smaller=_smaller, draw=lazily("chess", function="draw_range"))


def knight_tour(most_squares: int) -> Kind:
    """For `f(rows, columns, start)`. Reduction keeps to boards of at most `most_squares`, on which
    a search that finds no tour still ends soon."""

    def smaller(rows: int, columns: int, start: Square) -> Iterator[Args]:
        return (a for a in _smaller(rows, columns, start) if a[0] * a[1] <= most_squares)

    return Kind(smaller=smaller, draw=lazily("chess", function="draw_tour"))
