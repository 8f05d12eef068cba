"""The forms that an answer takes. Each reads it as people type it, and writes it back."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from grader.exercise.compare import Wrong
from grader.kinds.orders import Order, OrderError, read_order

_NOTHING = {"", "none", "nil", "null", "empty", "nothing", "na", "undefined", "ø"}
_SKIPPED = {"", "?", "??", "???", "idk", "skip", "skipped"}
_FILLER = {"and", "then", "to", "via"}
_MINUS = str.maketrans(dict.fromkeys("−–—", "-"))
_INFINITY = re.compile(r"([+-]?) ?(∞|inf|infty|\\infty|infinity|infinite|oo|math\.inf)")
_POWER = r"\d{1,30}(?:\^\d{1,2})?"
_PRODUCT = re.compile(rf"([+-]?)({_POWER}(?:\*{_POWER}){{0,4}})(?:\.0*)?")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_PRIORITY = re.compile(r"(?<=\w) ?\( ?[fgh] ?=[^()]*\)|\d+", re.I)


class Unreadable(ValueError):
    """Says why, in words that follow "cannot be read:"."""


def squashed(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def is_blank(text: str) -> bool:
    return text.strip(" \t\n,;_").casefold() in _SKIPPED


def quoted(text: str) -> str:
    return f"“{text.strip()[:40]}”"


class Form:
    hint = ""
    """How to type it, for the student."""
    keys: Sequence[str] = ()
    """Buttons, for answering by mouse."""
    pick = ""
    """What a click on the picture adds to it: a "node", an "edge", or nothing."""
    entry = "characters"
    """What a button or a click does: adds "characters", adds to a "list", or gives "one" value."""

    def read(self, text: str) -> Any:
        """Raises Unreadable, and nothing else, whatever the text."""
        raise NotImplementedError

    def write(self, value: Any) -> str:
        return str(value)

    def judge(self, answer: Any, key: Any) -> None:
        """Raises Wrong, in words that do not give the key away."""
        if answer != key:
            raise Wrong(f"It is not {self.write(answer)}.")


class Number(Form):
    """A whole number or infinity. A product of powers, such as 3*4^5, is worked out."""

    keys = (*"0123456789", "-", "∞")

    def __init__(self, unit: str = "") -> None:
        self._unit = unit

    def read(self, text: str) -> float:
        plain = text.translate(_MINUS).casefold().strip(" \t\n=,;'\"()[]")
        if self._unit:
            plain = plain.removesuffix(".").removesuffix(self._unit).strip()
        if infinite := _INFINITY.fullmatch(plain):
            return -math.inf if infinite[1] == "-" else math.inf
        plain = re.sub(r"(?<=\d)[,\s_'](?=\d{3}(?!\d))", "", plain)
        plain = re.sub("[⁰¹²³⁴-⁹]+", lambda run: f"^{run[0].translate(_RAISED)}", plain)
        plain = re.sub(r" ?([-+*^]) ?", r"\1", re.sub("[x×·]", "*", plain.replace("**", "^")))
        if not (found := _PRODUCT.fullmatch(plain)):
            raise Unreadable(f"{quoted(text)} is not a whole number")
        powers = [factor.partition("^") for factor in found[2].split("*")]
        value: int = math.prod(int(base) ** int(power or 1) for base, _, power in powers)
        if value >= 10**60:
            raise Unreadable(f"{quoted(text)} is too large")
        return -value if found[1] == "-" else value

    def write(self, value: float) -> str:
        return str(value).replace("inf", "∞")


class Choice(Form):
    """One of a few words. A mapping gives the other ways of saying each."""

    entry = "one"

    def __init__(self, choices: Iterable[str] | Mapping[str, Iterable[str]]) -> None:
        self.keys = tuple(choices)
        self.hint = " / ".join(self.keys)
        others = choices if isinstance(choices, Mapping) else {}
        self._meanings = {
            squashed(w): key for key in self.keys for w in (key, *others.get(key, ()))
        }

    def read(self, text: str) -> str:
        if squashed(text) not in self._meanings:
            raise Unreadable(f"{quoted(text)} is not one of: {', '.join(self.keys)}")
        return self._meanings[squashed(text)]

    def judge(self, answer: str, key: str) -> None:
        if answer != key:
            raise Wrong(f"The answer is not “{answer}”.")


class YesNo(Choice):
    def __init__(self) -> None:
        super().__init__({"yes": ("y", "true"), "no": ("n", "false")})


class Names(Form):
    """Labels from the picture, in order. It earns credit up to the first that is wrong."""

    hint = "names in order, with spaces or commas"
    pick, entry = "node", "list"

    def __init__(self, labels: Iterable[str], *, priorities: bool = False) -> None:
        """With `priorities`, a name may have a number beside it, as in B(7), which is ignored."""
        self.keys = tuple(labels)
        self._labels = {label.casefold(): label for label in self.keys}
        self._priorities = priorities

    def read(self, text: str) -> list[Any]:
        if squashed(text) in _NOTHING and squashed(text) not in self._labels:
            return []
        found = []
        for word in re.findall(r"[^\W_]+", _PRIORITY.sub(" ", text) if self._priorities else text):
            folded = word.casefold()
            if folded in self._labels:
                found.append(self._labels[folded])
            elif word in _FILLER:
                continue
            elif all(letter in self._labels for letter in folded):
                found += map(self._labels.__getitem__, folded)
            else:
                raise Unreadable(f"{quoted(word)} is not one of: {', '.join(self.keys)}")
        return found

    def write(self, value: Sequence[Any]) -> str:
        return " ".join(value) or "none"

    def judge(self, answer: list[Any], key: Sequence[Any]) -> None:
        right = shared_start(answer, key)
        if right == len(answer) == len(key):
            return
        share = right / max(len(key), right + 1)
        if right == len(answer):
            raise Wrong("It is right so far, but stops too soon.", share=share)
        raise Wrong(
            f"Step {right + 1} is not {self.write(answer[right : right + 1])}.", share=share
        )


class Name(Form):
    """One label from the picture, or "-" for none."""

    pick, entry = "node", "one"

    def __init__(self, labels: Iterable[str]) -> None:
        self._names = Names(labels)
        self.keys = (*self._names.keys, "-")

    def read(self, text: str) -> str:
        found = self._names.read(text)
        if len(found) > 1:
            raise Unreadable(f"{quoted(text)} is more than one name")
        return str(found[0]) if found else "-"


class Edges(Names):
    """Pairs of labels, in order. A weight beside one is ignored."""

    hint = "each edge as its two ends, as in X-Y"
    pick = "edge"

    def __init__(self, edges: Iterable[Sequence[Any]], *, directed: bool = False) -> None:
        pairs = [(str(edge[0]), str(edge[1])) for edge in edges]
        super().__init__(sorted({end for pair in pairs for end in pair}), priorities=True)
        self._edges = {(v, u): (u, v) for u, v in pairs if not directed} | {p: p for p in pairs}

    def read(self, text: str) -> list[tuple[str, str]]:
        ends = super().read(text)
        if len(ends) % 2 or re.search(r"[-–>→] ?[^\W\d] ?[-–>→]+ ?[^\W\d]", text):
            raise Unreadable("give each edge as its two ends, with commas between edges")
        pairs = list(zip(ends[::2], ends[1::2], strict=True))
        for u, v in pairs:
            if (u, v) not in self._edges:
                raise Unreadable(f"there is no edge from {u} to {v}")
        return [self._edges[pair] for pair in pairs]

    def write(self, value: Sequence[Any]) -> str:
        return ", ".join(f"{u}-{v}" for u, v in value) or "none"


class Claim(Form):
    """Either "yes", read as True, or "no" with the list of what shows it, which may be empty."""

    entry = "list"

    def __init__(self, witness: Names) -> None:
        self._witness, self.pick = witness, witness.pick
        self.keys = ("yes", "no")
        self.hint = f"yes, or no and {'an edge' if self.pick == 'edge' else 'a node'}"

    def read(self, text: str) -> bool | list[Any]:
        if squashed(text) in ("yes", "y", "true"):
            return True
        words = r"\b(no|false|not|because|of|at|on|see|the|node|edge|from)\b"
        return self._witness.read(re.sub(words, " ", text, flags=re.I))

    def write(self, value: bool | list[Any]) -> str:
        if isinstance(value, bool):
            return "yes"
        return f"no, {self._witness.write(value)}" if value else "no"

    def judge(self, answer: bool | list[Any], key: bool | list[Any]) -> None:
        """`key` is True, or everything that shows the claim to be false."""
        if isinstance(answer, bool) or isinstance(key, bool):
            if answer is not key:
                raise Wrong(f"The answer is not “{'yes' if answer is True else 'no'}”.")
        elif not answer:
            raise Wrong(f"Right, but name the {self.pick} that shows it.", share=0.5)
        elif false := [each for each in answer if each not in key]:
            shown = self._witness.write(false[:1])
            raise Wrong(f"It is “no”, but {shown} does not show that.", share=0.5)


class Growth(Form):
    """An order of growth, such as n log n. A key is its text."""

    hint = "the tightest order"

    def __init__(self, variables: str = "n") -> None:
        self._variables = variables
        self.keys = (*variables, *"12345", "^", "*", "/", "(", ")", " log ", " sqrt ")

    def read(self, text: str) -> str:
        self._order(text)
        return " ".join(text.split())

    def _order(self, text: str) -> Order:
        try:
            return read_order(text, self._variables)
        except OrderError as error:
            raise Unreadable(f"{quoted(text)} is no order of growth, since {error}") from None

    def judge(self, answer: str, key: str) -> None:
        fit = self._order(answer).fit(self._order(key))
        if fit == "loose":
            raise Wrong(f"{answer} is an upper bound, but not the tightest.")
        if fit == "false":
            raise Wrong(f"It can grow faster than {answer}.")


def shared_start(one: Sequence[Any], other: Sequence[Any]) -> int:
    """How many steps two traces have in common before they part."""
    same = [a == b for a, b in zip(one, other, strict=False)]
    return [*same, False].index(False)
