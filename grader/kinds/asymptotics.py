"""Arithmetic on expressions as their variables grow without bound.

An expression is a sum of terms. A term is a product of powers of variables, of their iterated
logarithms, and of exponentials of other terms: b^d is exp(d · ln b), and n! is Stirling's formula.
Sums and products are exact, so that n(n + 1) - n² is n. Other operations keep what dominates.
"""

import functools
import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar


class Log(NamedTuple):
    """The variable under `times` natural logarithms, so the variable itself at 0."""

    variable: str
    times: int = 0


class Exp(NamedTuple):
    of: "Term"


Term = frozenset[tuple[Log | Exp, float]]
"""Factors with their powers."""
Sum = Mapping[Term, float]
"""Terms with their coefficients."""
K = TypeVar("K")

ONE: Term = frozenset()
# Together these bound the work on any text.
_MAX_TERMS, _MAX_FACTORS, _MAX_TOWER, _MAX_EXPANDED_POWER = 24, 8, 2, 8
_ROUNDING = 1e-12
_TOO_COMPLEX = "it is too complicated"


class OrderError(ValueError):
    """Says why a text is no order of growth, in words that follow "cannot be read:"."""


def _collected(pairs: Iterable[tuple[K, float]]) -> dict[K, float]:
    """Adds up the numbers under each key, and drops those that cancel."""
    totals: dict[K, float] = {}
    for key, number in pairs:
        total = totals.pop(key, 0.0) + number
        if not math.isfinite(total):
            raise OverflowError
        if abs(total) > _ROUNDING * abs(number):
            totals[key] = total
    return totals


def _sum(pairs: Iterable[tuple[Term, float]]) -> Sum:
    terms = _collected(pairs)
    if len(terms) > _MAX_TERMS or any(len(term) > _MAX_FACTORS for term in terms):
        raise OrderError(_TOO_COMPLEX)
    return terms


def _product(factors: Iterable[tuple[Log | Exp, float]]) -> Term:
    return frozenset(_collected(factors).items())


def constant(number: float) -> Sum:
    return _sum([(ONE, number)])


def variable(name: str) -> Sum:
    return {_product([(Log(name), 1)]): 1.0}


def add(left: Sum, right: Sum) -> Sum:
    return _sum([*left.items(), *right.items()])


def multiply(left: Sum, right: Sum) -> Sum:
    return _sum((_product([*s, *t]), a * b) for s, a in left.items() for t, b in right.items())


def power(base: Sum, exponent: Sum) -> Sum:
    if exponent.keys() - {ONE}:
        if len(dominant(base)) > 1:
            raise OrderError(_TOO_COMPLEX)
        return _exp(multiply(exponent, log(base)))
    by = exponent.get(ONE, 0.0)
    if by.is_integer() and 0 <= by <= _MAX_EXPANDED_POWER:
        return functools.reduce(multiply, [base] * int(by), constant(1))
    if not base and by < 0:
        raise OrderError("it divides by zero")
    terms = dominant(base)
    if len(terms) > 1 and by < 0:
        raise OrderError(_TOO_COMPLEX)
    if not by.is_integer():
        _require_positive(terms, "it takes a root of something that is not positive")
    return _sum((_product((f, p * by) for f, p in term), a**by) for term, a in terms.items())


def log(argument: Sum) -> Sum:
    """The natural logarithm. That of V + E has the order of ln V + ln E."""
    terms = dominant(argument)
    _require_positive(terms, "it takes the logarithm of something that is not positive")
    pairs = [(ONE, math.log(max(terms.values())))]
    return _sum(pairs + [(_log_of(factor), p) for term in terms for factor, p in term])


def factorial(argument: Sum) -> Sum:
    _require_positive(
        dominant(argument), "it takes the factorial of something that is not positive"
    )
    if argument.keys() == {ONE}:
        return constant(math.gamma(argument[ONE] + 1))
    stirling = power(argument, add(argument, constant(0.5)))
    return multiply(stirling, _exp(multiply(argument, constant(-1))))


def _require_positive(terms: Sum, otherwise: str) -> None:
    if not terms or min(terms.values()) < 0:
        raise OrderError(otherwise)


def _log_of(factor: Log | Exp) -> Term:
    if isinstance(factor, Exp):
        return factor.of
    return frozenset({(Log(factor.variable, factor.times + 1), 1.0)})


def _tower(term: Term) -> int:
    return max((1 + _tower(f.of) for f, _ in term if isinstance(f, Exp)), default=0)


def _exp(exponent: Sum) -> Sum:
    factors: list[tuple[Log | Exp, float]] = []
    for term, coefficient in exponent.items():
        match list(term):
            case [(Log(name, times), 1.0)] if times:
                factors.append((Log(name, times - 1), coefficient))
            case _ if _tower(term) >= _MAX_TOWER:
                raise OrderError(_TOO_COMPLEX)
            case _ if not at_most(term, ONE):
                factors.append((Exp(term), coefficient))
    return _sum([(_product(factors), math.exp(exponent.get(ONE, 0.0)))])


@functools.lru_cache(maxsize=4096)
def at_most(term: Term, other: Term) -> bool:
    """Whether `term` is O(`other`): each factor that it has more of is outgrown by one it lacks."""
    ratio = _collected([*term, *((factor, -p) for factor, p in other)])
    lacking = [factor for factor, p in ratio.items() if p < 0]
    return all(
        any(_outgrows(bigger, factor) for bigger in lacking) for factor, p in ratio.items() if p > 0
    )


def _outgrows(bigger: Log | Exp, factor: Log | Exp) -> bool:
    """Whether any power of `bigger`, which is another factor, outgrows any power of `factor`."""
    if isinstance(bigger, Log) and isinstance(factor, Log):
        return bigger.variable == factor.variable and bigger.times < factor.times
    return at_most(_log_of(factor), _log_of(bigger))


def dominant(terms: Sum) -> Sum:
    """Without the terms that another outgrows."""
    return {
        term: coefficient
        for term, coefficient in terms.items()
        if not any(at_most(term, other) and not at_most(other, term) for other in terms)
    }
