"""Answers with a cell for each row: by label, or one for each step of a trace."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from grader.exercise.compare import Wrong

from .forms import Form, Unreadable, is_blank, quoted, shared_start, squashed

_ROW_ENDS = r"[;\n|]|(?<=[\]})])\s*,?\s*(?=[\[{])"
_AROUND = " \t\n,;|'\"{}[]"


class Table(Form):
    """A dict by row or, with `columns`, by (row, column). Each right cell earns its share."""

    def __init__(self, rows: Iterable[Any], cell: Form, *, columns: Iterable[Any] = ()) -> None:
        self.rows, self.columns, self.cell = list(rows), list(columns), cell
        self.hint = "a line for each row" if self.columns else f"{self.rows[0]} = …, and so on"
        names = "|".join(re.escape(str(row)) for row in self.rows)
        self._label = re.compile(rf"(?<![\w^*])({names})['\"\]]? ?[:=]", re.I)

    def typed(self, cells: Sequence[Sequence[str]]) -> str:
        """The text for a grid of boxes that have been filled in."""
        gap = "" if self.columns else " "  # In a row of several cells, a space would split one.
        cells = [[gap.join(text.replace(";", ",").split()) for text in row] for row in cells]
        lines = [
            f"{row}: {' '.join(text or '?' for text in texts)}"
            for row, texts in zip(self.rows, cells, strict=True)
            if any(texts)
        ]
        return "".join(f"\n  {line}" for line in lines)

    def write(self, value: Mapping[Any, Any]) -> str:
        places = [[(row, column) for column in self.columns] or [row] for row in self.rows]
        cells = [[self.cell.write(value[p]) if p in value else "" for p in row] for row in places]
        return self.typed(cells)

    def read(self, text: str) -> dict[Any, Any]:
        cells = {}
        for row, rest in self._by_row(text).items():
            if not self.columns:
                cells[row] = rest
                continue
            words = re.findall(r"[^\s,;|\[\]()]+", rest)
            if words and len(words) != len(self.columns):
                raise Unreadable(f"row {row} has {len(words)} entries, not {len(self.columns)}")
            cells |= {(row, c): word for c, word in zip(self.columns, words, strict=False)}
        return {place: self.cell.read(each) for place, each in cells.items() if not is_blank(each)}

    def _by_row(self, text: str) -> dict[Any, str]:
        before, *labelled = self._label.split(text)
        by_name = {squashed(str(row)): row for row in self.rows}
        if not labelled or before.strip(_AROUND + "("):
            labelled = self._unlabelled(text, by_name)
        found: dict[Any, str] = {}
        for name, rest in zip(labelled[::2], labelled[1::2], strict=True):
            row, rest = by_name[squashed(name)], rest.strip(_AROUND)
            if found.setdefault(row, rest) != rest:
                raise Unreadable(f"{row} is given twice")
        return found

    def _unlabelled(self, text: str, by_name: Mapping[str, Any]) -> list[str]:
        """Names and cells in turn, for text that has its rows in order or in pairs."""
        words = re.findall(r"[^\s,;|()\[\]{}]+", text)
        in_pairs = len(words) == 2 * len(self.rows) and not self.columns
        if in_pairs and set(map(squashed, words[::2])) == set(by_name):
            return words
        for ends in (_ROW_ENDS, r"[,;\n|]", r"[\s,;|]"):
            pieces = [piece for piece in re.split(ends, text) if piece.strip(_AROUND)]
            if len(pieces) == len(self.rows):
                return [each for pair in zip(by_name, pieces, strict=True) for each in pair]
        rows = ", ".join(map(str, self.rows))
        raise Unreadable(f"it needs an entry for each of {rows}, as in {self.rows[0]}: …")

    def judge(self, answer: Mapping[Any, Any], key: Mapping[Any, Any]) -> None:
        faults = []
        for place, right in key.items():
            name = f"Row {place[0]}, column {place[1]}" if self.columns else str(place)
            try:
                if place not in answer:
                    raise Wrong("It is empty.")
                self.cell.judge(answer[place], right)
            except Wrong as wrong:
                faults.append(f"{name}: {wrong.message[0].lower()}{wrong.message[1:]}")
        if faults:
            more = f" In all, {len(faults)} of the {len(key)} entries need another look."
            raise Wrong(faults[0] + more * (len(faults) > 1), share=1 - len(faults) / len(key))


class Steps(Table):
    """A list with a cell for each step, and None for one left out. `most` rows are on offer."""

    def __init__(self, most: int, cell: Form) -> None:
        super().__init__(range(1, most + 1), cell)
        self.hint = "a line for each step, or semicolons between steps"

    def write(self, value: Sequence[Any]) -> str:  # type: ignore[override]
        return super().write({n: each for n, each in enumerate(value, 1) if each is not None})

    def read(self, text: str) -> list[Any]:  # type: ignore[override]
        steps: list[Any] = []
        for line in filter(str.strip, re.split(_ROW_ENDS, text)):
            if numbered := re.match(r"\s*(?:step ?)?(\d{1,2}) ?[:.)]", line, re.I):
                line, number = line[numbered.end() :], int(numbered[1])
                if number == 0:  # The state before the first step.
                    continue
                if number <= len(steps):
                    raise Unreadable(f"{quoted(numbered[0])} is out of order")
                steps += [None] * (number - 1 - len(steps))
            steps.append(None if is_blank(line) else self.cell.read(line))
        while steps and steps[-1] is None:
            steps.pop()
        return steps

    def judge(self, answer: Sequence[Any], key: Sequence[Any]) -> None:  # type: ignore[override]
        right = shared_start(answer, key)
        share = right / max(len(key), right + 1)
        if right < len(answer) and answer[right] is not None:
            raise Wrong(f"Step {right + 1} is not {self.cell.write(answer[right])}.", share=share)
        if right < len(key):
            raise Wrong(f"Step {right + 1} is missing.", share=share)
