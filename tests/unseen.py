"""Model-written submissions, made from the specs alone after the cases were frozen.

Each file in `samples/NAME/` is a right solution. A marked comment replaces the line of code above
it, to make one more submission:

    #= CODE                          right as well
    #! FUNCTIONS: cause => CODE      wrong in those functions, and no others
    #~ FUNCTIONS: cause => CODE      right but slow
"""

import re
import textwrap
from pathlib import Path
from typing import NamedTuple

from grader.exercise.submission import Submission

FOLDER = Path(__file__).with_name("samples")
_MARKED = re.compile(r"\s*#([=!~]) (?:([\w ]+): (.*?) => )?(.*)")


class Sample(NamedTuple):
    verdict: str
    functions: set[str]
    cause: str
    submission: Submission


def samples(exercise):
    for path in sorted((FOLDER / exercise).glob("*.py")):
        lines, edits = [], []
        for line in path.read_text("utf-8").splitlines():
            if marked := _MARKED.fullmatch(line):
                edits.append((len(lines) - 1, *marked.groups("")))
            else:
                lines.append(line)
        yield Sample("right", set(), path.stem, Submission("\n".join(lines).encode()))
        for at, mark, functions, cause, code in edits:
            indent = re.match(" *", lines[at])[0]
            edited = [
                *lines[:at],
                textwrap.indent(code.replace("\\n", "\n"), indent),
                *lines[at + 1 :],
            ]
            verdict = {"=": "right", "!": "wrong", "~": "slow"}[mark]
            source = "\n".join(edited).encode()
            yield Sample(verdict, set(functions.split()), cause or code, Submission(source))


def is_judged_rightly(sample, result):
    failed = [check for check in result.checks if not check.passed]
    slow = {check.function for check in failed if check.kind == "cost"}
    wrong = {check.function for check in failed if check.kind != "cost"}
    if sample.verdict == "wrong":
        return wrong == sample.functions >= slow
    return result.status == "graded" and not wrong and slow == sample.functions
