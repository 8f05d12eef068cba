"""States of the 8-puzzle."""

from grader.kinds.kind import Scene
from grader.kinds.text import count
from grader.kinds.tiles import GOAL
from grader.runtime.inputs.tiles import Tiles

from .svg import Picture, label

_SIDE = 34
_MOST_STATES = 6


def _board(state: Tiles, title: str, *notes: str, look: str = "") -> str:
    picture = Picture(f"{title}: the 8-puzzle state {state}", title)
    picture.rect(-4, -4, 3 * _SIDE + 8, 3 * _SIDE + 8, look or "shaded", radius=5)
    for square, tile in enumerate(state):
        if tile:
            x, y = (square % 3 + 0.5) * _SIDE, (square // 3 + 0.5) * _SIDE
            picture.box(x, y, str(tile), size=(_SIDE - 3, _SIDE - 3))
    for line, note in enumerate(notes):
        picture.text(-4, 3 * _SIDE + 20 + 17 * line, note, anchor="start")
    return picture.svg()


def draw_pair(scene: Scene) -> str:
    return _board(scene.args[0], "state") + _board(scene.args[1], "goal")


def draw_estimates(scene: Scene) -> str:
    h1, h2, states = scene.args
    if len(states) > _MOST_STATES:
        return ""
    return "".join(
        _board(state, f"states[{index}]", f"h1 = {h1[state]}", f"h2 = {h2[state]}")
        for index, state in enumerate(states)
    )


def draw_witness(scene: Scene) -> str:
    """The state, or the move, that shows what is wrong with a heuristic."""
    witnesses = scene.at.get("estimates", {})
    if not witnesses:
        return _board(scene.args[0], "state") + _board(GOAL, "goal") if scene.args[0] else ""
    needs = [f"needs {count(scene.at['needs'], 'move')}"] if "needs" in scene.at else []
    boards = [
        _board(state, title, f"your h = {label(estimate, 8)}", *needs, look="bad")
        for title, (state, estimate) in zip(
            ("state", "one move on"), witnesses.items(), strict=False
        )
    ]
    return "".join(boards) + _board(GOAL, "goal")
