"""What the engine says to a student, where no check has said it."""

import difflib
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from grader.exercise.model import Function
from grader.exercise.submission import source_lines
from grader.kinds.text import literal, show

from .case import Case, Error, Reply
from .result import Evidence, Growth, Line, Notice
from .session import Loaded

MAX_CALL_TEXT = 20_000
_UNFINISHED = {
    "steps": "did not finish: it may be in an endless loop, or be far too slow",
    "time": "did not finish in the time allowed",
    "sleep": "slept or waited until its time was up",
    "waiting": "sleeps or waits in its calls, which together took too long",
    "memory": "ran out of memory",
    "recursion": "recursed too deeply",
    "size": "gave a result that is far too large, or that contains itself",
    "exit": "ended the whole program",
    "crash": "crashed Python, as runaway recursion can",
    "junk": "wrote to the grader's own channel",
    "threads": "started too many threads",
}
_SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")
_FOLDERS = {
    sys.prefix,
    sys.base_prefix,
    os.path.dirname(os.__file__),
    str(Path(__file__).parents[2]),
}
_OUR_PATHS = "|".join(re.escape(f) + r"(?=[/\\])" for f in sorted(_FOLDERS, key=len, reverse=True))
_MACHINE_DETAIL = re.compile(rf"{_OUR_PATHS}|(?<= at )0x[0-9a-fA-F]{{6,}}")


def scrubbed(text: str) -> str:
    """Without this machine's paths, or addresses, which differ from run to run."""
    return _MACHINE_DETAIL.sub("…", text[:3000])


def call_text(case: Case, extra: str = "") -> str:
    """The call as Python. `extra` is passed to the builders of live arguments."""
    function = case.function
    if function.mode == "constant":
        return function.name
    if function.mode == "class":
        arguments, operations = case.args
        calls = [f"x.{name}({', '.join(map(literal, rest))})" for name, *rest in operations]
        return "; ".join([f"x = {function.name}({', '.join(map(literal, arguments))})", *calls])
    texts = list(map(literal, case.args))
    for position, builder in function.kind.build.items():
        texts[position] = f"{builder.__name__}({texts[position]}{extra})"
    if drive := function.kind.drive:
        return f"{drive.__name__}({', '.join([function.name, *texts])})"
    return f"{function.name}({', '.join(texts)})"


def counterexample(evidence: Evidence, *, cost: bool) -> str | None:
    if evidence.outcome.reply.unfinished == "waiting":
        return None
    text = "; ".join(map(call_text, [*evidence.earlier, evidence.case]))
    if evidence.case.function.mode == "constant" and evidence.fault.parts:
        text += f"[{literal(evidence.fault.parts[0])}]"
    return text if len(text) <= (240 if cost else MAX_CALL_TEXT) else None


def lines_of(frames: list[tuple[str, int, str]], files: Mapping[str, bytes]) -> list[Line]:
    lines = []
    for file, number, function in dict.fromkeys(frames[:20]):
        source = source_lines(files.get(file, b""))
        if 0 < number <= len(source):
            text = source[number - 1].strip()[:200]
            lines.append(Line(file=file, number=number, text=text, function=function[:80]))
    return lines


def culprit_lines(reply: Reply, files: Mapping[str, bytes]) -> list[Line]:
    if reply.raised:
        return lines_of(reply.raised.frames, files)
    return lines_of([(*reply.hottest[:2], "")], files) if reply.unfinished and reply.hottest else []


def message(evidence: Evidence) -> str:
    function, reply = evidence.case.function, evidence.outcome.reply
    text = evidence.fault.message
    if reply.unfinished:
        text = f"{function.name} {_UNFINISHED[reply.unfinished]}."
    elif reply.raised:
        text = _raised(function, reply.raised)
    elif evidence.fault.cause == "changed" and reply.changed:
        position, value = reply.changed
        text = (
            f"The call changed its argument {function.parameters[position]} to {show(value, 160)}."
        )
    return f"After the earlier call: {text}" if evidence.earlier else text


def too_costly(evidence: Evidence, growth: list[Growth]) -> str:
    name, reply = evidence.case.function.name, evidence.outcome.reply
    if reply.unfinished != "steps":
        return f"On a large input, {message(evidence)}"
    if not (growth and growth[-1].stopped):
        return f"On a large input, {name} was stopped after {reply.steps:,} steps."
    last = growth[-1]
    sizes, theirs, ours = last.sizes, last.steps, last.reference_steps
    if len(theirs) == 1:
        return (
            f"At {sizes[0]:,} {last.grows}, {name} was stopped after {theirs[0]:,} steps. "
            f"The reference takes {ours[0]:,}."
        )
    return (
        f"From {sizes[0]:,} to {sizes[1]:,} {last.grows}, {name} went from {theirs[0]:,} steps to "
        f"over {theirs[1]:,}, where it was stopped. "
        f"The reference goes from {ours[0]:,} to {ours[1]:,}."
    )


def _error_text(error: Error) -> str:
    return scrubbed(f"{error.type}: {error.text}" if error.text else error.type)


def _raised(function: Function, error: Error) -> str:
    name = function.name
    if error.type == "NotImplementedError":
        return f"{name} is not written yet: it still raises NotImplementedError, as in the stub."
    if error.type == "TypeError" and not error.inside and function.mode == "function":
        signature = f"{name}({', '.join(function.parameters)})"
        return f"{name} has the wrong signature. It is called as {signature}. {_error_text(error)}"
    if error.type == "BannedError":
        return f"{error.text[:200] or 'It uses something that is not allowed'}."
    if error.type == "EOFError":
        return f"{name} asked for input. It gets all that it needs from its arguments."
    if error.type == "SystemExit":
        return f"{name} called exit() instead of returning."
    if error.type == "PermissionError":
        return (
            f"{name} tried to use a file, a program or the network, which grading does not allow."
        )
    return f"{name} raised {_error_text(error)}"


def undefined(function: Function, loaded: Loaded, others: list[str], *, cut_short: bool) -> str:
    name = function.name
    if name in loaded.names:
        return f"{name} is in your file, but it is not a {function.mode}."
    if any(error.type in _SYNTAX_ERRORS for error in loaded.errors):
        return f"{name} could not be run, because of a syntax error."
    if cut_short or loaded.errors or loaded.unfinished:
        return f"{name} had not been defined when your file stopped."
    theirs = {
        n.lower().replace("_", ""): n for n in loaded.names if n not in others and n[:2] != "__"
    }
    close = difflib.get_close_matches(name.lower().replace("_", ""), theirs, n=1, cutoff=0.7)
    if close:
        other = theirs[close[0]][:80]
        return f"Your file has no {name}, but it has {other}. The name must match exactly."
    return f"Your file does not define {name} at its top level."


def notices(
    loaded: Loaded, stops: Mapping[int, str], main: str, files: Mapping[str, bytes]
) -> list[Notice]:
    graded = "What was defined by then has been graded."
    found = [
        Notice(
            message=f"Line {line} of your file {_UNFINISHED[how]}. {graded}",
            lines=lines_of([(main, line, "")], files),
        )
        for line, how in stops.items()
    ]
    if loaded.unfinished:
        found.append(Notice(message=f"Your file {_UNFINISHED[loaded.unfinished]}."))
    for error in loaded.errors[:20]:
        place = f"Line {error.frames[0][1]} of your file" if error.frames else "Your file"
        if error.type in _SYNTAX_ERRORS or not error.frames:
            file, line, _ = error.frames[-1] if error.frames else (main, 1, "")
            text = f"Python cannot read line {line} of {file[:80]}. {_error_text(error)}"
        elif error.type == "EOFError":
            text = f"{place} asks for input, and there is none in grading. {graded}"
        elif error.type == "SystemExit":
            text = f"{place} exits the program. {graded}"
        else:
            text = f"{place} raised {_error_text(error).rstrip('.')}. {graded}"
        lines = lines_of(error.frames, files)
        found.append(Notice(message=text, lines=lines, output=scrubbed(loaded.output)))
    return found
