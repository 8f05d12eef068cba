"""Rows of coins, the banks of a river, and the river puzzle's whole space of states."""

from collections.abc import Sequence
from itertools import product

from grader.kinds.kind import Scene
from grader.kinds.puzzles import Bank, River

from .svg import Picture, label, text_width

_ROW = 32
_MOST_ROWS = 14
_MOST_COINS = 8


def _coins(picture: Picture, x: float, y: float, state: str) -> None:
    for place, face in enumerate(state[:_MOST_COINS]):
        with picture.group("solid" if face == "T" else ""):
            picture.circle(x + 26 * place, y, 11)
            picture.text(x + 26 * place, y, face)


def draw_flips(scene: Scene) -> str:
    """The state that a check points at, and each flip from it."""
    state = scene.at.get("node", "H" * scene.args[0])
    right = (scene.expected or {}).get(state, set())
    theirs = (scene.answer or {}).get(state, set())
    picture = Picture(f"The coins {state}, and the states that follow", f"From {label(state)}")
    successors = sorted(right | theirs)[:_MOST_ROWS]
    middle, left = _ROW * max(len(successors) - 1, 0) / 2, 26 * min(len(state), _MOST_COINS)
    _coins(picture, 0, middle, state)
    for row, after in enumerate(successors):
        note = "not a flip" if after not in right else "" if after in theirs else "missing"
        look = {"not a flip": "bad", "missing": "faint"}.get(note, "")
        picture.arrow([(left - 10, middle), (left + 44, _ROW * row)], look)
        _coins(picture, left + 60, _ROW * row, after)
        picture.text(left + 54 + 26 * len(after[:_MOST_COINS]), _ROW * row, note, "bold", "start")
    return picture.svg()


def draw_coin_plan(scene: Scene) -> str:
    plan = scene.answer or scene.expected or [scene.args[0]]
    title = "Your plan" if scene.answer else "A right plan" if scene.expected else "start"
    picture = Picture(f"{title}: rows of coins, one for each state", title)
    for step, state in enumerate(plan[:_MOST_ROWS]):
        if scene.at.get("path") == (step,):
            picture.rect(-16, _ROW * step - 15, 26 * len(state[:_MOST_COINS]) + 6, 30, "bad", 8)
        picture.text(-24, _ROW * step, str(step), "small muted", "end")
        _coins(picture, 0, _ROW * step, state)
    return picture.svg()


def _banks(river: River, title: str, rows: Sequence[tuple[str, Bank, str]]) -> str:
    """Each row is a caption, a state and its look. A state may have any numbers in it."""
    picture = Picture(f"{title}: who is on each bank, and where the boat is", title)
    for number, (caption, (m, c, side), look) in enumerate(rows):
        y = _ROW * number
        picture.text(-8, y, caption, "small bold" if look else "small muted", "end")
        picture.rect(80, y - 13, 80, 26, "shaded bare")
        for x, people in ((40, (m, c)), (200, (river.missionaries - m, river.cannibals - c))):
            text = " ".join(label(n, 3) + kind for n, kind in zip(people, "MC", strict=True) if n)
            picture.box(x, y, text, look, (80, 26))
        if side in ("L", "R"):
            x = 100 if side == "L" else 140
            picture.polygon(
                [(x - 14, y - 4), (x + 14, y - 4), (x + 8, y + 6), (x - 8, y + 6)], "solid"
            )
    picture.key("M missionaries, C cannibals.", f"The boat holds {river.boat}.")
    return picture.svg()


def draw_river_crossings(scene: Scene) -> str:
    state, *sizes = scene.args
    theirs, right = scene.answer or set(), scene.expected or set()
    rows = [("from", state, "")]
    rows += [("illegal", each, "bad") for each in sorted(theirs - right)]
    rows += [("missing", each, "chosen") for each in sorted(right - theirs)]
    rows += [("to", each, "") for each in sorted(right & theirs)]
    return _banks(River(*sizes), "One crossing", rows[:_MOST_ROWS])


def draw_river_plan(scene: Scene) -> str:
    river = River(*scene.args)
    (wrong,) = scene.at.get("path", [None])
    pictures = []
    for title, plan, mark in (
        ("Your plan", scene.answer, wrong),
        ("A right plan", scene.expected, None),
    ):
        rows = [(str(i), state, "bad" * (i == mark)) for i, state in enumerate(plan or [])]
        shown = rows[:_MOST_ROWS] if mark is None else rows[: mark + 1][-_MOST_ROWS:]
        cut = f" (from {shown[0][0]} to {shown[-1][0]})" if len(shown) < len(rows) else ""
        pictures += [_banks(river, title + cut, shown)] if shown else []
    return "".join(pictures) or _banks(river, "The start", [("", river.start, "")])


def draw_river_space(scene: Scene) -> str:
    """A table of states for each side of the boat."""
    river = River(*scene.args)
    if scene.answer is None:
        return _banks(river, "The start", [("", river.start, "")])
    marks = {(True, True): ("•", ""), (True, False): ("×", "bad"), (False, True): ("?", "chosen")}
    pictures = []
    for side, name in (("L", "left"), ("R", "right")):
        picture = Picture(f"The states with the boat on the {name}", f"Boat on the {name}")
        for m, c in product(range(river.missionaries + 1), range(river.cannibals + 1)):
            state = m, c, side
            empty = "", "shaded" if river.fault_in_state(state) else "faint"
            text, look = marks.get((state in scene.answer, state in scene.expected), empty)
            picture.box(_ROW * c, _ROW * m, text, look, (_ROW - 4, _ROW - 4))
            if not c:
                picture.text(-_ROW / 2 - text_width(" "), _ROW * m, f"{m}M", "small muted", "end")
            if not m:
                picture.text(_ROW * c, -_ROW + 6, f"{c}C", "small muted")
        key = [
            "People on the left bank.",
            "• reached  ? missing",
            "× not reachable",
            "Shaded: unsafe.",
        ]
        picture.key(*key * (side == "L"))
        pictures.append(picture.svg())
    return "".join(pictures)
