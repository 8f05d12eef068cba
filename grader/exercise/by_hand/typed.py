"""A file of typed answers: `label: answer` for each part, which may run over several lines."""

import difflib
import re
from collections.abc import Iterator, Mapping
from typing import Any

from grader.errors import GraderError

from .forms import Unreadable, is_blank, quoted, squashed
from .model import CODE_LABEL, Problem

MAX_BYTES = 20_000
_LABELLED = re.compile(r"[\s*\-•]*(?:\(?[a-z0-9][.)] )?([^\W\d][\w \[\]()*]{0,40}?)\s*[:=：](.*)")
_HEADINGS = {"name", "student", "id", "studentid", "date", "course", "question", "email"}
_CODE = re.compile(rf"^\W*{CODE_LABEL}\W*(\d{{4}})\W{{0,3}}(\d{{4}})\b", re.I | re.M)


class UnreadableAnswers(GraderError):
    def __init__(self, faults: Mapping[str, str], readable: Mapping[str, Any] = {}) -> None:
        """`faults` is by part, or under "" for the file as a whole."""
        lines = [f"{name or 'The file'} cannot be read: {why}." for name, why in faults.items()]
        super().__init__(" ".join(lines))
        self.faults, self.readable = faults, readable


def decoded(source: bytes) -> str:
    if len(source) > MAX_BYTES:
        raise UnreadableAnswers({"": f"it is longer than {MAX_BYTES:,} bytes"})
    try:
        return source.decode("utf-8-sig")
    except UnicodeError:
        raise UnreadableAnswers({"": "it is not plain text in UTF-8. Save it as that"}) from None


def code_in(source: bytes) -> str | None:
    """The code of the sheet that the file says it answers."""
    found = _CODE.search(decoded(source))
    return f"{found[1]}-{found[2]}" if found else None


def written(code: str, texts: Mapping[str, str]) -> str:
    lines = [f"{name}: {text}".replace(": \n", ":\n") for name, text in texts.items()]
    return "\n".join([f"{CODE_LABEL}: {code}", *lines, ""])


def key_texts(problem: Problem) -> dict[str, str]:
    return {part.name: part.form.write(part.key) for part in problem.parts}


def read_answers(problem: Problem, source: bytes) -> dict[str, Any]:
    return read_texts(problem, texts_in(problem, decoded(source)))


def read_texts(problem: Problem, texts: Mapping[str, str]) -> dict[str, Any]:
    """By part. One that was left blank is absent."""
    answers, faults = {}, {}
    for part in problem.parts:
        text = re.sub(r"[^\S\n]+", " ", texts.get(part.name, ""))
        try:
            if not is_blank(text):
                answers[part.name] = part.form.read(text.strip())
        except Unreadable as error:
            faults[part.name] = str(error)
    if faults:
        raise UnreadableAnswers(faults, answers)
    return answers


def texts_in(problem: Problem, text: str) -> dict[str, str]:
    names = {squashed(part.name): part.name for part in problem.parts}
    texts: dict[str, str] = {}
    strays, current = [], ""
    for line in _lines(text):
        found = _LABELLED.fullmatch(line)
        label, rest = (found[1], found[2]) if found else (line, "")
        # A table's cell may have a line of its own, as in `dist[B] = 4` or `open 2: A`.
        cell = re.fullmatch(r"(.+?)[ \[(]+(\w+)[\])]?", label)
        if squashed(label) in names:
            current = names[squashed(label)]
            if not is_blank(texts.get(current, "")):
                raise UnreadableAnswers({current: "it is given twice"})
            texts[current] = rest
        elif found and cell and squashed(cell[1]) in names:
            current = names[squashed(cell[1])]
            texts[current] = f"{texts.get(current, '')}\n{cell[2]}: {rest}"
        elif found and squashed(label) in _HEADINGS:
            continue
        elif current:
            texts[current] += f"\n{line}"
        elif found or not texts:
            strays.append((label, bool(found)))
    # A title above the answers is harmless, but an answer under a wrong label must not score 0.
    missing = [name for name in names.values() if name not in texts]
    for label, is_labelled in strays:
        close = difflib.get_close_matches(label.partition(" ")[0].casefold(), missing, 1)
        if missing and (is_labelled or close or not texts):
            labels = ", ".join(f"“{name}:”" for name in close or missing)
            raise UnreadableAnswers({"": f"{quoted(label)} is not a label. Start with {labels}"})
    return texts


def _lines(text: str) -> Iterator[str]:
    for line in text.splitlines():
        line = " ".join(line.partition("#")[0].split())
        if line.strip(",;`") and not _CODE.match(line) and squashed(line) != CODE_LABEL:
            yield line
