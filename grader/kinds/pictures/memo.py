"""A memo: what it held at first, and the student's stores beside the right ones.

A cell has `data-key`.
"""

from typing import Any

from grader.kinds.kind import Scene
from grader.kinds.text import show

from .svg import Picture, label, text_width

MOST_CELLS = 24
_ROW_WIDTH, _ROW_HEIGHT = 400, 68


def draw(scene: Scene) -> str:
    n, known = scene.args
    step = scene.at.get("step")
    events = [] if step is None else scene.trace[step : step + 1]
    wrong = set(_by_key(events))
    theirs, right = _by_key(scene.trace), _by_key(scene.expected_trace)
    missed = [key for key in right if key not in theirs and key >= 2] if step is not None else []
    # Of a long memo, the part around the first thing that went wrong.
    centre = min([*wrong, *missed, n])
    keys = sorted({*range(n + 1), *known, *theirs, *right}, key=lambda key: abs(key - centre))
    keys, some = sorted(keys[:MOST_CELLS]), len(keys) > MOST_CELLS
    values = [*known.items(), *(e[1:] for e in [*scene.trace, *scene.expected_trace] if _stores(e))]
    texts = [*map(label, keys), *(label(value, 12) for key, value in values if key in keys)]
    width = max(40, max(map(text_width, texts)) + 12)
    sides = [("", scene.trace, "chosen", wrong)]
    if scene.trace != scene.expected_trace:
        sides = [
            ("Your stores", scene.trace, "chosen", wrong or set(missed[:1])),
            ("The right stores", scene.expected_trace, "good", set()),
        ]
    return "".join(_panel(known, keys, width, some, *side) for side in sides)


def _stores(event: Any) -> bool:
    return isinstance(event, tuple) and len(event) == 3


def _by_key(trace: list[Any]) -> dict[int, list[int]]:
    """The steps that touch each key."""
    steps: dict[int, list[int]] = {}
    for step, event in enumerate(trace):
        if isinstance(event, tuple) and len(event) > 1 and type(event[1]) is int:
            steps.setdefault(event[1], []).append(step)
    return steps


def _panel(
    known: dict[int, Any],
    keys: list[int],
    width: float,
    some: bool,
    title: str,
    trace: list[Any],
    look: str,
    wrong: set[int],
) -> str:
    touched = _by_key(trace)
    picture = Picture(
        f"{title or 'A memo'}. Known at first: {show(list(known))}. Stored: {show(list(touched))}.",
        title,
    )
    per_row = max(1, int(_ROW_WIDTH // (width + 6)))
    for position, key in enumerate(keys):
        x, y = position % per_row * (width + 6), position // per_row * _ROW_HEIGHT
        frame = x - width / 2, y - 14, width, 28
        steps = touched.get(key, [])
        with picture.group(key=key):
            picture.text(x, y - 24, label(key), "small muted")
            picture.rect(*frame, "bad" if key in wrong else "shaded" if key in known else "", 3)
            if steps:
                event = trace[steps[-1]]
                with picture.group(step=steps[0]):
                    picture.rect(*frame, "bad" if key in wrong else look, 3)
                    picture.text(x, y, label(event[2], 12) if _stores(event) else "gone")
                picture.badge(x, y + 22, steps)
            elif key in known:
                picture.text(x, y, label(known[key], 12))
    picture.key(
        "keys above" + ", shaded: known at first" * bool(known),
        "round tags give the order" * bool(touched),
        "dashed: where it goes wrong" * bool(wrong),
        "other keys are left out" * some,
    )
    return picture.svg()
