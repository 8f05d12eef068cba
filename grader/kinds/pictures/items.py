"""Items and a capacity, with the student's selection beside a best one.

An item's row has `data-node`, its index.
"""

from typing import Any

from grader.kinds.kind import Scene
from grader.kinds.text import show

from .svg import Picture, label, text_width

MOST_ITEMS = 20
_ROW = 24
_BAR = 260
Items = list[tuple[int, int]]


def draw(scene: Scene) -> str:
    items, capacity = scene.args
    if len(items) > MOST_ITEMS:
        return ""
    sides = {
        name: _chosen(answer, len(items))
        for name, answer in (("Yours", scene.answer), ("Best", scene.expected))
        if scene.answer is not None
    }
    return _table(items, sides) + _knapsacks(items, capacity, sides)


def _chosen(answer: Any, count: int) -> list[int]:
    parts = answer if isinstance(answer, tuple) else [answer]
    chosen = next((part for part in parts if isinstance(part, (set, frozenset, list))), ())
    return [index for index in range(count) if index in chosen]


def _table(items: Items, sides: dict[str, list[int]]) -> str:
    picture = Picture(f"Items, as (weight, value): {show(items, 400)}.")
    if not items:
        picture.text(0, 0, "There are no items.")
        return picture.svg()
    rows = [["Item", "Weight", "Value", *sides]]
    for index, (weight, value) in enumerate(items):
        ticks = ["✓" * (index in chosen) for chosen in sides.values()]
        rows.append([str(index), label(weight), label(value), *ticks])
    widths = [max(map(text_width, column)) + 16 for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        with picture.group(node=number - 1 if number else None):
            if number:
                picture.rect(0, (number - 0.5) * _ROW, sum(widths), _ROW)
            for column, text in enumerate(row):
                x = sum(widths[:column]) + widths[column] / 2
                if text:
                    picture.text(x, number * _ROW, text, "" if number else "bold")
    return picture.svg()


def _knapsacks(items: Items, capacity: int, sides: dict[str, list[int]]) -> str:
    totals = {
        name: [sum(items[index][field] for index in chosen) for field in (0, 1)]
        for name, chosen in sides.items()
    }
    captions = {
        name: f"{name}: weight {label(weight)}{' (too heavy)' * (weight > capacity)}, "
        f"value {label(value, 24)}"
        for name, (weight, value) in totals.items()
    }
    picture = Picture(". ".join([f"A knapsack of capacity {capacity}", *captions.values()]))
    scale = _BAR / max(1, capacity, *(weight for weight, _ in totals.values()))
    full = capacity * scale
    picture.text(0, 0, f"Capacity {label(capacity)}", "bold", "start")
    for number, (name, chosen) in enumerate((sides or {"": []}).items()):
        y, packed = 18 + 60 * number, 0
        picture.rect(0, y, max(1, full), 28, "shaded")
        for index in chosen:
            x, width = packed * scale, items[index][0] * scale
            packed += items[index][0]
            look = "bad" if packed > capacity else "good" if name == "Best" else "chosen"
            text = next((t for t in (f"item {index}", str(index)) if text_width(t) < width - 4), "")
            picture.box(x + width / 2, y + 14, text, look, (width, 22))
        picture.line([(full, y - 5), (full, y + 33)], "thick")
        if name:
            picture.text(0, y + 42, captions[name], "", "start")
    return picture.svg()
