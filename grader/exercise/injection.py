"""An author's functions name what they want as parameters, as pytest's fixtures are named."""

import difflib
import traceback
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from grader.errors import AuthorError

from .compare import Wrong

_ENGINE = str(Path(__file__).parents[1])
_BUILT_IN_COURSE = str(Path(_ENGINE, "builtin"))


def suggestion(name: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(name, list(known), n=1)
    return f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(known)}."


def blame(error: BaseException, remedy: str) -> AuthorError:
    """Points at the last line of the author's own code that `error` passed through."""
    lines = [
        f"{frame.filename}, line {frame.lineno}: "
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename.startswith(_BUILT_IN_COURSE)
        or not (frame.filename.startswith((_ENGINE, "<")) or "-packages" in frame.filename)
    ]
    if isinstance(error, SyntaxError):
        lines.append(f"{error.filename}, line {error.lineno}: ")
    what = str(error) if isinstance(error, AuthorError) else f"{type(error).__name__}: {error}."
    return AuthorError(f"{''.join(lines[-1:])}{what} {remedy}".strip())


class Injected:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        code = function.__code__
        self.wants = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
        self.place = f"{code.co_filename}, line {code.co_firstlineno}"
        self.name: str = function.__name__
        self.text = " ".join((function.__doc__ or "").split())

    def require(self, offered: Collection[str]) -> None:
        for name in self.wants:
            if name not in offered:
                advice = suggestion(name, offered)
                raise AuthorError(f"{self.place}: {self.name} has no use of {name}. {advice}")

    def __call__(self, values: Mapping[str, Any]) -> Any:
        try:
            return self.function(*[values[name] for name in self.wants])
        except Wrong:
            raise
        except Exception as error:
            remedy = f"Make {self.name} cope with every input and every well-shaped answer."
            raise blame(error, remedy) from error
