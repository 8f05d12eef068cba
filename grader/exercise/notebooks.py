"""A Jupyter notebook as Python source, with what only IPython understands set aside."""

import json
import re
from typing import Any

from .archives import Unusable

MAX_CELLS = 2000
_PYTHON_CELL_MAGIC = re.compile(r"%%(time|capture|prun|writefile|file|python3?)\b")
_MAGIC = re.compile(r"[%!?]|[\w.]+\?\??\s*$|[\w.]++(?:\s*+,\s*+[\w.]++)*+\s*+=\s*+[%!]")
_TIMED = re.compile(r"%time\s+(?=[^\s-])")
_TOKEN = re.compile(r"""\\.?|"{3}|'{3}|["'#()\[\]{}]""")


def notebook_source(data: bytes, name: str, limit: int) -> tuple[bytes, tuple[int, ...]]:
    """The code cells joined, and the line on which each starts. `limit` caps the code's size."""
    try:
        cells = [_text(c["source"]) for c in json.loads(data)["cells"] if c["cell_type"] == "code"]
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Unusable(f"{name} is not a notebook that can be read. Save it again.") from error
    if len(cells) > MAX_CELLS or sum(map(len, cells)) > limit:
        raise Unusable(f"{name} has over {MAX_CELLS:,} code cells or {limit >> 20} MB of code.")
    # Two lines of our own come first, so that a coding line in a cell has no effect.
    lines, starts = ["# The code cells of a notebook"], [1]
    for number, cell in enumerate(cells, 1):
        if number > 1:
            starts.append(len(lines) + 1)
        lines += [f"# Cell {number}", *_python(re.split(r"\r\n?|\n", cell.rstrip())), ""]
    return "\n".join(lines).encode(errors="replace"), tuple(starts)


def _text(source: Any) -> str:
    return source if isinstance(source, str) else "".join(source)


def _python(lines: list[str]) -> list[str]:
    first = next((line for line in lines if line.strip()), "")
    if first.lstrip().startswith("%%") and not _PYTHON_CELL_MAGIC.match(first.lstrip()):
        return [f"# {line}" for line in lines]
    margin = first[: len(first) - len(first.lstrip())]  # IPython takes it off every line.
    scanner, kept, in_magic = _Scanner(), [], False
    for line in (line.removeprefix(margin) for line in lines):
        code = line.lstrip()
        indent = line[: len(line) - len(code)]
        if in_magic:
            kept.append(f"# {line}")
        elif scanner.at_statement and (timed := _TIMED.match(code)):
            kept.append(scanner.scan(indent + code[timed.end() :]))
        elif scanner.at_statement and _MAGIC.match(code):
            kept.append(f"{indent}pass  # {code}" if indent else f"# {code}")
            in_magic = True
        else:
            kept.append(scanner.scan(line))
        in_magic = in_magic and line.endswith("\\")
    return kept


class _Scanner:
    """Follows strings and brackets, inside which a line may start with % or != and be Python."""

    def __init__(self) -> None:
        self._quote, self._depth, self._continued = "", 0, False

    @property
    def at_statement(self) -> bool:
        return not (self._quote or self._depth or self._continued)

    def scan(self, line: str) -> str:
        token = ""
        for token in _TOKEN.findall(line):
            if self._quote:
                self._quote = "" if token.startswith(self._quote) else self._quote
            elif token == "#":
                break
            elif token[0] in "\"'":
                self._quote = token
            elif token in "([{":
                self._depth += 1
            elif token in ")]}":
                self._depth = max(0, self._depth - 1)
        self._continued = token == "\\"
        if len(self._quote) == 1 and not self._continued:
            self._quote = ""
        return line
