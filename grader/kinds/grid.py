"""A maze as rows of text, for a class whose methods each take a cell or nothing."""

from collections.abc import Iterator
from typing import Any

from .kind import Args, Kind
from .pictures import lazily
from .plain import replaced, shorter


def _smaller(arguments: tuple[list[str]], operations: list[tuple[Any, ...]]) -> Iterator[Args]:
    yield from ((arguments, fewer) for fewer in shorter(operations) if fewer)
    rows = arguments[0]
    asked = [operation[1] for operation in operations if len(operation) > 1]
    # The cells beside one that is asked about stay as they are, so every action stays legal.
    for axis, size in enumerate((len(rows), len(rows[0]))):
        for line in range(size):
            rest = [row[:line] + row[line + 1 :] for row in rows]
            rest = rest if axis else rows[:line] + rows[line + 1 :]
            far = all(abs(cell[axis] - line) > 1 for cell in asked)
            if far and {"S", "G"} <= set("".join(rest)):
                yield (rest,), [_shifted(operation, axis, line) for operation in operations]


def _shifted(operation: tuple[Any, ...], axis: int, line: int) -> Any:
    if len(operation) == 1 or operation[1][axis] < line:
        return operation
    return replaced(operation, 1, replaced(operation[1], axis, operation[1][axis] - 1))


def maze() -> Kind:
    """For a class made from rows in which "#" is a wall, "S" the start and "G" a goal."""
    return Kind(smaller=_smaller, draw=lazily("search", function="draw_maze"))
