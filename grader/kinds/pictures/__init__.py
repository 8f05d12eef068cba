"""Pictures of inputs, as SVG. Grading imports none of them until one is to be drawn."""

import importlib
from collections.abc import Callable
from typing import Any

from grader.kinds.kind import Scene


def lazily(module: str, *settings: Any, function: str = "draw") -> Callable[[Scene], str]:
    """For `Kind(draw=...)`: calls `draw(scene, *settings)` in this package's `module`."""

    def draw(scene: Scene) -> str:
        return str(
            getattr(importlib.import_module(f"{__name__}.{module}"), function)(scene, *settings)
        )

    return draw
