import functools
from random import Random
from typing import Any

from grader import Explain
from grader.kinds.tile_survey import STATES, expansions, space
from grader.kinds.tiles import GOAL
from grader.runtime.inputs.tiles import LETTERS, Tiles, slides

START_MOVES = range(14, 26)

explain = Explain()


@functools.cache
def distances() -> bytearray:
    found = bytearray(STATES)
    before, layer, moves = set(), {space().number(GOAL)}, 0
    while layer:
        for number in layer:
            found[number] = moves
        before, layer, moves = layer, space().neighbours(layer) - before, moves + 1
    return found


def manhattan_survey() -> str:
    apart = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
    return "".join(
        LETTERS[sum(apart[square][tile - 1] for square, tile in enumerate(state) if tile)]
        for state in map(space().state, range(STATES))
    )


@functools.cache
def whole_space() -> dict[str, Any]:
    true, random = distances(), Random(0)
    starts = {
        space().state(true.index(moves, int(random.random() * STATES * 0.9))): moves
        for moves in START_MOVES
    }
    return {
        "distances": "".join(LETTERS[moves] for moves in true),
        "starts": starts,
        "with_manhattan": expansions(manhattan_survey(), starts, len(starts) * STATES),
    }


@explain.facts("heuristic")
def truth(state: Tiles | None) -> dict[str, Any]:
    if state is None:
        return whole_space()
    nearby = (state, *slides(state))
    return {"distances": {each: distances()[space().number(each)] for each in nearby}}
