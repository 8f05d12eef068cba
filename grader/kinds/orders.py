"""Orders of growth as people write them: `O(n log n)`, `Θ(n²)`, `b^(d/2)`, `|V| + |E|`, `n!`."""

import itertools
import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from . import asymptotics as maths
from .asymptotics import OrderError, Sum, Term

__all__ = ["MAX_LENGTH", "Fit", "Order", "OrderError", "read_order"]

Fit = Literal["tight", "loose", "false"]
MAX_LENGTH = 200
"""Characters, not counting spaces."""
_MAX_NESTING = 30

_SIGNS = str.maketrans(
    {
        **dict.fromkeys("·⋅∙•×∗", "*"),
        **dict.fromkeys("−–—", "-"),
        **dict.fromkeys("÷⁄∕", "/"),
        **dict.fromkeys("[{⌊⌈", "("),
        **dict.fromkeys("]}⌋⌉", ")"),
        **dict.fromkeys("|$\\", ""),
        "ˆ": "^",
        "√": "sqrt",
    }
)
_SCRIPTS = {"<super>": "^({})", "<sub>": "_({})", "<fraction>": "({})"}
_TOKEN = re.compile(
    r"(?P<bound>(?:big-?)?(?:theta|θ)|big-?oh?|mathcal)|omega|log|lg|ln|sqrt|cdot|times|\*\*"
    r"|[0-9]+\.?[0-9]*|\.[0-9]+|\S"
)
_SYNONYMS = {"**": "^", "cdot": "*", "times": "*", ".": "*", "ο": "o"}
_BASES = {"log": 2.0, "lg": 2.0, "ln": math.e}
_NUMBER = re.compile(r"\.?[0-9]")


@dataclass(frozen=True, eq=False)
class Order:
    """The terms that dominate an expression. Orders are compared with `fit`."""

    terms: frozenset[Term]

    def fit(self, truth: "Order") -> Fit:
        """As a bound on `truth`: of the same order, true but not tight, or no upper bound at all.

        With several variables each term must be bounded by a single term of the other side, so VE
        is not found to be O(V² + E²).
        """
        if not truth._within(self):
            return "false"
        return "tight" if self._within(truth) else "loose"

    def _within(self, other: "Order") -> bool:
        return all(any(maths.at_most(term, bound) for bound in other.terms) for term in self.terms)


def read_order(text: object, variables: str = "n") -> Order:
    """`variables` has a letter for each, as in "bdm" or "VE". Case and spacing do not matter.

    Raises OrderError, and nothing else, whatever `text` is. A bare log is to base 2.
    """
    if not isinstance(text, str):
        raise OrderError("it is not text")
    try:
        terms = maths.dominant(_Parser(_tokens(text, variables), variables).whole())
    except OverflowError:
        raise OrderError("a number in it is too large") from None
    if not terms or min(terms.values()) < 0:
        raise OrderError("it is not positive for large inputs")
    return Order(frozenset(terms))


def _script(character: str) -> str:
    return _SCRIPTS.get(unicodedata.decomposition(character).partition(" ")[0], "{}")


def _tokens(text: str, variables: str) -> list[str]:
    text = " ".join(text.split(maxsplit=MAX_LENGTH))
    if len(text) - text.count(" ") > MAX_LENGTH:
        raise OrderError(f"it is longer than {MAX_LENGTH} characters")
    # Normalising makes ² a plain 2, so raised and lowered runs are marked first.
    text = "".join(form.format("".join(run)) for form, run in itertools.groupby(text, _script))
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS)
    if glued := re.search(rf"(?<![a-z])[{re.escape(variables.casefold())}][0-9]+", text):
        letter, digits = glued[0][0], glued[0][1:]
        raise OrderError(f"{glued[0]} could mean {letter}^{digits} or {digits}*{letter}")
    text = re.sub(r"(?<![0-9]) | (?![0-9])", "", text)
    return ["o" if m["bound"] else _SYNONYMS.get(m[0], m[0]) for m in _TOKEN.finditer(text)]


class _Parser:
    """Recursive descent. A product may be implied, and a function's brackets may be left out."""

    def __init__(self, tokens: list[str], variables: str) -> None:
        self._ahead = ["", "", *reversed(tokens)]
        self._variables = variables
        self._letters = set(variables.casefold())
        self._nesting = 0

    def whole(self) -> Sum:
        if not self._ahead[-1]:
            raise OrderError("it is empty")
        value = self._sum()
        if self._ahead[-1]:
            raise self._stuck()
        return value

    def _take(self, *tokens: str) -> str:
        return self._ahead.pop() if self._ahead[-1] in tokens else ""

    def _stuck(self) -> OrderError:
        token = self._ahead[-1]
        if token in ("omega", "ω"):
            return OrderError("Ω gives a lower bound, so use O or Θ")
        if token.isalpha():
            return OrderError(f"it has {token!r}, but must be in {', '.join(self._variables)} only")
        return OrderError(f"{token!r} is out of place" if token else "it ends too soon")

    def _sum(self) -> Sum:
        value = self._product()
        while self._ahead[-1] in ("+", "-"):
            value = maths.add(value, self._product())
        return value

    def _product(self) -> Sum:
        value = self._signed()
        while (sign := self._take("*", "/")) or _starts_operand(self._ahead[-1]):
            factor = self._signed()
            value = _divide(value, factor) if sign == "/" else maths.multiply(value, factor)
        return value

    def _signed(self) -> Sum:
        self._nesting += 1
        if self._nesting > _MAX_NESTING:
            raise OrderError("it is nested too deeply")
        if sign := self._take("+", "-"):
            value = maths.multiply(maths.constant(-1 if sign == "-" else 1), self._signed())
        else:
            value = self._operand()
            while self._take("!"):
                value = maths.factorial(value)
            if self._take("^"):
                value = maths.power(value, self._signed())
        self._nesting -= 1
        return value

    def _operand(self) -> Sum:
        if name := self._take(*_BASES):
            return self._logarithm(maths.constant(_BASES[name]))
        if self._take("sqrt"):
            return maths.power(self._argument(), maths.constant(0.5))
        if self._take("o"):
            return self._bracketed(self._sum) if self._ahead[-1] == "(" else self._signed()
        return self._atom()

    def _atom(self) -> Sum:
        token = self._ahead[-1]
        if token == "(":
            return self._bracketed(self._sum)
        if token in self._letters:
            return maths.variable(self._ahead.pop())
        if self._take("e"):
            return maths.constant(math.e)
        if _NUMBER.match(token):
            return maths.constant(float(self._ahead.pop()))
        raise self._stuck()

    def _bracketed(self, inside: Callable[[], Sum]) -> Sum:
        self._take("(")
        value = inside()
        if not self._take(")"):
            raise self._stuck() if self._ahead[-1] else OrderError("a bracket is not closed")
        return value

    def _argument(self) -> Sum:
        """Brackets end it, so log(n)^2 is a square of a logarithm, and log n^2 is not."""
        if self._ahead[-1] == "(":
            return self._atom()
        has_coefficient = self._number_then_operand()
        return maths.multiply(self._atom(), self._signed()) if has_coefficient else self._signed()

    def _number_then_operand(self) -> bool:
        return bool(_NUMBER.match(self._ahead[-1])) and _starts_operand(self._ahead[-2])

    def _logarithm(self, base: Sum) -> Sum:
        if self._base_is_next():
            base = self._atom()
        exponent = maths.constant(1)
        while mark := self._take("_", "^"):
            base, exponent = (self._atom(), exponent) if mark == "_" else (base, self._atom())

        def argument_and_base() -> Sum:
            value = maths.log(self._sum())
            return _divide(value, maths.log(self._sum() if self._take(",") else base))

        if self._ahead[-1] == "(":
            return maths.power(self._bracketed(argument_and_base), exponent)
        return maths.power(_divide(maths.log(self._argument()), maths.log(base)), exponent)

    def _base_is_next(self) -> bool:
        """The 2 is a base in log2(n) and log2^3(n), but not in log 2^n."""
        if not (_NUMBER.match(self._ahead[-1]) and float(self._ahead[-1]) > 1):
            return False
        following = "".join(reversed(self._ahead[:-1]))
        return self._number_then_operand() or bool(re.match(r"\^\(?[0-9]+\)?[(a-z]", following))


def _starts_operand(token: str) -> bool:
    return token == "(" or token.isalpha() or bool(_NUMBER.match(token))


def _divide(left: Sum, right: Sum) -> Sum:
    return maths.multiply(left, maths.power(right, maths.constant(-1)))
