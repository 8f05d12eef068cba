"""A canvas that sizes itself to what is drawn on it, and keeps all text as text.

Colours come from the page's stylesheet, through these looks, which also differ in black and white:

    chosen  thick outline, tinted      good   thick outline, tinted green
    bad     thick dashed outline       faint  thin dotted outline, grey text
    solid   filled with ink            shaded filled with grey
    bare    no outline                 hollow no fill
    thick   thick outline              small, bold, muted  for text

Keyword arguments become `data-` attributes. The report's stepper reads one of them: whatever has
`step=i` is hidden until step i (from 0) has been taken.
"""

import contextlib
import math
import unicodedata
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any, Literal

from grader.kinds.text import literal, printable

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
LINE_HEIGHT = 16
_CHARACTER_WIDTH = 7.9  # Of a monospaced font at 13px.
_SMALL = 11 / 13
_MARGIN = 6
_FITS_A_PHONE = 460
_ARROW_LENGTH, _ARROW_HALF_WIDTH = 9, 4


def text_width(text: str, look: str = "") -> float:
    wide = 0 if text.isascii() else sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return (len(text) + wide) * _CHARACTER_WIDTH * (_SMALL if "small" in look else 1)


def label(value: Any, limit: int = 20) -> str:
    """A value, short enough to draw. A string has no quotes, unless it would be invisible."""
    if isinstance(value, float) and math.isinf(value):
        return "∞" if value > 0 else "-∞"
    text = printable(value) if isinstance(value, str) and value.strip() else literal(value)
    if type(value) is int and (zeros := len(text) - len(text.rstrip("0"))) >= 6:
        text = f"{text[:-zeros]}e{zeros}"
    return text if len(text) <= limit else f"{text[: limit // 2]}…{text[-((limit - 1) // 2) :]}"


def _attributes(look: str, data: dict[str, Any]) -> str:
    text = f' class="{escape(look.strip())}"' if look.strip() else ""
    for name, value in data.items():
        if value is not None:
            text += f' data-{name.strip("_").replace("_", "-")}="{escape(str(value))}"'
    return text


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


class Picture:
    """Any coordinates will do; y grows downwards. Later shapes cover earlier ones."""

    def __init__(self, description: str, title: str = "") -> None:
        """`description` is for those who cannot see it. `title` is written above it."""
        self._description = description
        self._title = title
        self._parts: list[str] = []
        self._corners: list[Point] = []

    @contextlib.contextmanager
    def group(self, look: str = "", **data: Any) -> Iterator[None]:
        self._parts.append(f"<g{_attributes(look, data)}>")
        yield
        self._parts.append("</g>")

    def text(
        self, x: float, y: float, text: str, look: str = "", anchor: Anchor = "middle", **data: Any
    ) -> None:
        """`y` is the middle of the line."""
        width = text_width(text, look)
        left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
        self._corners += (left, y - LINE_HEIGHT / 2), (left + width, y + LINE_HEIGHT / 2)
        attributes = _attributes(look if anchor == "middle" else f"{look} {anchor}", data)
        content = escape(printable(text))
        self._parts.append(f'<text x="{x:.1f}" y="{y + 4.5:.1f}"{attributes}>{content}</text>')

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        look: str = "",
        radius: float = 0,
        **data: Any,
    ) -> None:
        """(x, y) is the top left corner."""
        self._corners += (x, y), (x + width, y + height)
        rounding = f' rx="{radius:g}"' if radius else ""
        self._parts.append(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}"'
            f"{rounding}{_attributes(look, data)}/>"
        )

    def circle(self, x: float, y: float, radius: float, look: str = "", **data: Any) -> None:
        self._corners += (x - radius, y - radius), (x + radius, y + radius)
        attributes = _attributes(look, data)
        self._parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}"{attributes}/>')

    def box(
        self,
        x: float,
        y: float,
        text: str,
        look: str = "",
        size: Point | None = None,
        radius: float = 3,
        **data: Any,
    ) -> None:
        """Text in a frame, centred on (x, y)."""
        width, height = size or (max(26, text_width(text, look) + 12), 26)
        with self.group(look, **data):
            self.rect(x - width / 2, y - height / 2, width, height, radius=radius)
            self.text(x, y, text, "small" if "small" in look else "")

    def badge(self, x: float, y: float, steps: list[int]) -> None:
        """When something was visited: its first two steps, counted from 1."""
        text = ",".join(str(step + 1) for step in steps[:2]) + "…" * (len(steps) > 2)
        size = max(16, text_width(text, "small") + 6), 16
        self.box(x, y, text, "solid small", size, radius=8, step=steps[0])

    def line(self, points: Iterable[Point], look: str = "", **data: Any) -> None:
        self._through("polyline", list(points), look, data)

    def polygon(self, points: Iterable[Point], look: str = "", **data: Any) -> None:
        self._through("polygon", list(points), look, data)

    def arrow(self, points: Iterable[Point], look: str = "", **data: Any) -> None:
        """A line through the points, with a head at the last."""
        *shaft, (x, y) = points
        while len(shaft) > 1 and math.dist(shaft[-1], (x, y)) < _ARROW_LENGTH:
            shaft.pop()
        length = math.dist(shaft[-1], (x, y)) or 1
        dx, dy = (x - shaft[-1][0]) / length, (y - shaft[-1][1]) / length
        base_x, base_y = x - dx * _ARROW_LENGTH, y - dy * _ARROW_LENGTH
        across, down = -dy * _ARROW_HALF_WIDTH, dx * _ARROW_HALF_WIDTH
        head = [(x, y), (base_x + across, base_y + down), (base_x - across, base_y - down)]
        with self.group(look, **data):
            self.line([*shaft, (base_x, base_y)])
            self.polygon(head, "head")

    def key(self, *lines: str) -> None:
        """Notes under all that has been drawn so far, to say what the marks mean."""
        left, _, _, bottom = self._bounds()
        for number, line in enumerate(filter(None, lines)):
            self.text(left, bottom + 16 + LINE_HEIGHT * number, line, "small muted", "start")

    def svg(self) -> str:
        if self._title:
            left, top, _, _ = self._bounds()
            self.text(left, top - 18, self._title, "bold", "start")
            self._title = ""
        left, top, right, bottom = self._bounds()
        width, height = (math.ceil(side + 2 * _MARGIN) for side in (right - left, bottom - top))
        size = "huge" if width > 2 * _FITS_A_PHONE else "wide" if width > _FITS_A_PHONE else ""
        return (
            f'<svg{_attributes(f"picture {size}", {})} role="img" '
            f'aria-label="{escape(printable(self._description))}" '
            f'width="{width}" height="{height}" '
            f'viewBox="{left - _MARGIN:.1f} {top - _MARGIN:.1f} {width} {height}">'
            f"{''.join(self._parts)}</svg>"
        )

    def _through(self, tag: str, points: list[Point], look: str, data: dict[str, Any]) -> None:
        self._corners += points
        self._parts.append(f'<{tag} points="{_points(points)}"{_attributes(look, data)}/>')

    def _bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*self._corners or [(0, 0)], strict=True)
        return min(xs), min(ys), max(xs), max(ys)
