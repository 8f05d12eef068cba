"""An author's functions name what they want as parameters, as pytest's fixtures are named."""

import difflib
import os
import sys
import traceback
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from grader.errors import AuthorError

from .compare import Wrong

_ENGINE = Path(__file__).parents[1]
_BUILT_IN_COURSE = f"{_ENGINE / 'builtin'}{os.sep}"
_NOT_THE_AUTHORS = (f"{_ENGINE}{os.sep}", f"{Path(os.__file__).parent}{os.sep}", "<")


def suggestion(name: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(name, list(known), n=1)
    return f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(known)}."


def _is_authors(filename: str) -> bool:
    is_installed = "site-packages" in filename or "dist-packages" in filename
    is_library = is_installed or filename.startswith(_NOT_THE_AUTHORS)
    return filename.startswith(_BUILT_IN_COURSE) or not is_library


def author_line() -> str:
    """The place in the author's file that called the API."""
    for frame, line in traceback.walk_stack(sys._getframe()):
        if _is_authors(frame.f_code.co_filename):
            return f"{frame.f_code.co_filename}, line {line}"
    return "The exercise"


def blame(error: BaseException, remedy: str) -> AuthorError:
    """Points at the last line of the author's own code that `error` passed through."""
    lines = [
        f"{frame.filename}, line {frame.lineno}: "
        for frame in traceback.extract_tb(error.__traceback__)
        if _is_authors(frame.filename)
    ]
    what = f"{type(error).__name__}: {error}".removesuffix(": ").rstrip(".") + "."
    if isinstance(error, SyntaxError):
        lines.append(f"{error.filename}, line {error.lineno}: ")
        what = f"{type(error).__name__}: {error.msg}."
    elif isinstance(error, AuthorError):
        what = str(error)
    return AuthorError(f"{''.join(lines[-1:])}{what} {remedy}".strip())


class Injected:
    def __init__(self, function: Callable[..., Any]) -> None:
        if not hasattr(function, "__code__"):
            raise AuthorError(f"{function!r} must be a function written with def or lambda.")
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
                raise AuthorError(
                    f"{self.place}: {self.name} asks for {name}, which is not on offer. {advice}"
                )

    def __call__(self, values: Mapping[str, Any]) -> Any:
        try:
            return self.function(*[values[name] for name in self.wants])
        except Wrong:
            raise
        except AssertionError as error:
            remedy = 'A failed assert means "not graded". To fail a student, raise Wrong("why").'
            raise blame(error, remedy) from error
        except Exception as error:
            remedy = f"Make {self.name} cope with every input and every well-shaped answer."
            raise blame(error, remedy) from error
