from collections.abc import Iterator
from typing import Any

from grader import Explain
from grader.kinds.pegs import replay

explain = Explain()


@explain.states("hanoi hanoi_iterative")
def positions(n: int, source: int, expected: list[tuple[int, int]]) -> Iterator[dict[str, Any]]:
    for step in range(len(expected) + 1):
        pegs = replay(n, source, expected[:step]).pegs
        shown = {f"Peg {peg}": discs for peg, discs in pegs.items()}
        yield {"show": shown, "next": expected[step : step + 1]}
