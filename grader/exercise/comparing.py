"""The ready-made checks, which compare what a submission did with what the reference did."""

from collections.abc import Callable
from typing import Any

from grader.kinds.text import show
from grader.runtime.wire import Raised

from .compare import Wrong, difference


def _exception_wrong(subject: str, answer: Any, expected: Any) -> str | None:
    def did(value: Any, raises: str, returns: str) -> str:
        return f"{raises} {value.type}" if isinstance(value, Raised) else f"{returns} {show(value)}"

    if answer == expected or not (isinstance(answer, Raised) or isinstance(expected, Raised)):
        return None
    was, ought = did(answer, "raised", "returned"), did(expected, "raise", "return")
    return f"{subject} {was}, and should {ought}."


def answers(tolerance: float) -> Callable[..., None]:
    def answer(answer: Any, expected: Any, after: Any, expected_after: Any) -> None:
        if message := _exception_wrong("Your function", answer, expected):
            raise Wrong(message)
        for name, value in expected_after.items():
            if wrong := difference(after[name], value, tolerance, f"After the call, {name}"):
                raise wrong
        if wrong := difference(answer, expected, tolerance):
            raise wrong

    return answer


def results(tolerance: float) -> Callable[..., None]:
    """For a class. It names the first operation whose result differs."""

    def answer(operations: Any, answer: list[Any], expected: list[Any]) -> None:
        wrong = difference(answer, expected, tolerance)
        if wrong and wrong.at["path"]:
            step = wrong.at["path"][0]
            name, *arguments = operations[step]
            call = f"operation {step + 1}, x.{name}({', '.join(map(show, arguments))}),"
            inner = difference(answer[step], expected[step], tolerance, f"The result of {call}")
            message = _exception_wrong(f"O{call[1:]}", answer[step], expected[step])
            raise Wrong(message or (inner or wrong).message, at={**wrong.at, "step": step})
        if wrong:
            raise wrong

    return answer


def trace(trace: Any, expected_trace: Any) -> None:
    if wrong := difference(trace, expected_trace, subject="Your trace"):
        step = [*wrong.at["path"], min(len(trace), len(expected_trace))][0]
        raise Wrong(wrong.message, at={"step": step})
