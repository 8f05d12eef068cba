"""The authoring API. Names load on first use, so that commands start quickly."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from . import kinds
    from .exercise.compare import Wrong, same
    from .exercise.hidden import Cases, Explain, Mistakes
    from .exercise.model import Exercise
    from .kinds import Kind, Scene
    from .kinds.text import show
    from .runtime.wire import Raised

__version__ = "0.1.0"
__all__ = [
    "Cases",
    "Exercise",
    "Explain",
    "Kind",
    "Mistakes",
    "Raised",
    "Scene",
    "Wrong",
    "kinds",
    "same",
    "show",
]
_HOMES = {
    "Cases": "exercise.hidden",
    "Exercise": "exercise.model",
    "Explain": "exercise.hidden",
    "Kind": "kinds",
    "Mistakes": "exercise.hidden",
    "Raised": "runtime.wire",
    "Scene": "kinds",
    "Wrong": "exercise.compare",
    "same": "exercise.compare",
    "show": "kinds.text",
}


def __getattr__(name: str) -> Any:
    if name == "kinds":
        return importlib.import_module(".kinds", __name__)
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f".{_HOMES[name]}", __name__), name)
