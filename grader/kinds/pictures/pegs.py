"""Three pegs: at the start, and where the student's moves leave them or go wrong."""

from grader.kinds.kind import Scene
from grader.kinds.pegs import Pegs, replay

from .svg import Picture

MOST_DISCS = 8
_HEIGHT, _WIDTH_STEP = 17, 10


def draw(scene: Scene) -> str:
    discs, source, target = scene.args[:3]
    if discs > MOST_DISCS:
        return ""
    start = _panel("At the start", replay(discs, source, []).pegs, discs, target)
    if not isinstance(scene.answer, list):
        return start
    pegs, made, fault = replay(discs, source, scene.answer)
    title = f"Before your move {made + 1}" if fault else "After your moves"
    return start + _panel(title, pegs, discs, target, scene.answer[made] if fault else ())


def _panel(title: str, pegs: Pegs, discs: int, target: int, move: tuple[int, ...] = ()) -> str:
    picture = Picture(f"{title}. Each peg's discs, from the bottom: {pegs}.", title)
    pitch, top = max(64, 36 + _WIDTH_STEP * discs), -_HEIGHT * (discs + 1)
    picture.line([(pitch / 2, 0), (pitch * 3.5, 0)], "thick")
    for peg, stack in pegs.items():
        picture.line([(peg * pitch, 0), (peg * pitch, top)])
        picture.text(peg * pitch, 12, str(peg), "bold")
        picture.text(peg * pitch, 28, "target" * (peg == target), "small muted")
        for level, disc in enumerate(stack):
            size = 20 + _WIDTH_STEP * disc, _HEIGHT
            picture.box(peg * pitch, -_HEIGHT * (level + 0.5), str(disc), "small", size, 7)
    if len(set(move) & pegs.keys()) == 2:
        start, end = (peg * pitch for peg in move)
        picture.arrow([(start, top - 4), (start, top - 20), (end, top - 20), (end, top - 4)], "bad")
    return picture.svg()
