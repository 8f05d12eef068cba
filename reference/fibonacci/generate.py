from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies

from .solution import fib_table

Memo = dict[int, int]
F = fib_table(300)


def known(*keys: int) -> Memo:
    return {k: F[k] for k in keys}


def calls(least: int, most: int) -> Any:
    def make(random: Random) -> tuple[int, Memo]:
        n = random.randint(least, most)
        cut, every = random.randint(0, n), range(min(300, n + 3) + 1)
        keys = random.choice(
            [
                [cut],
                [cut, min(300, cut + 1)],
                [*range(cut + 1)],
                [*range(2, cut + 1)],
                [k for k in every if k != cut and k != n],
                [k for k in every if k % 2 != n % 2],
                *([k for k in every if random.random() < share] for share in (0.15, 0.3, 0.5)),
            ]
        )
        keys += random.choice([[], [], [], [0], [1], [0, 1], [random.randint(n, 300)]])
        if random.random() < 0.5:
            random.shuffle(keys)
        return n, known(*keys)

    return strategies.built(make)


cases = Cases()
cases.add("fib_memo", 5, {}, public=True)
cases.add("fib_memo", 8, known(5, 6), public=True)
# A solution that remembers nothing must still finish the small cases.
for n in range(14):
    cases.add("fib_memo", n, {})
for n in range(4):
    for keys in ([0], [1], [0, 1], [2], [3], [0, 1, 2, 3]):
        cases.add("fib_memo", n, known(*keys))
cases.draw("fib_memo", calls=calls(2, 13), count=130)
cases.draw("fib_memo", calls=calls(30, 100), count=4, large=True)
cases.add("fib_memo", 300, {}, large=True, public=True)
cases.add("fib_memo", 300, known(300), large=True)
cases.add("fib_memo", 299, known(300, 281, 280, 290, 7), large=True)
cases.add("fib_memo", 260, known(*range(259)), large=True)
# Floats first go wrong near F(71) and F(79), and 64 bits near F(93).
for n in (40, 72, 79, 95):
    cases.add("fib_memo", n, {}, large=True)
    cases.add("fib_table", n, large=True, public=n == 95)

for n in range(17):
    cases.add("fib_table", n, public=n in (0, 1, 2, 7))
cases.add("fib_table", 2000, large=True)


@cases.growth("fib_table", grows="entries", size=40)
def longer(size: int, random: Random) -> tuple[int]:
    return (size,)


@cases.feature("fib_memo")
def empty(memo: Memo) -> bool:
    """an empty memo"""
    return not memo


@cases.feature("fib_memo")
def base_case(n: int) -> bool:
    """n of 0 or 1"""
    return n < 2


@cases.feature("fib_memo")
def already_known(n: int, memo: Memo) -> bool:
    """F(n) already in memo"""
    return n in memo


@cases.feature("fib_memo")
def gap(memo: Memo) -> bool:
    """a memo with a gap below one of its keys"""
    return any(k > 2 and k - 1 not in memo for k in memo)


@cases.feature("fib_memo")
def beyond(n: int, memo: Memo) -> bool:
    """a memo with a key above n"""
    return any(k > n for k in memo)


@cases.feature("fib_memo")
def no_base(memo: Memo) -> bool:
    """a memo that has entries, but lacks F(0) or F(1)"""
    return bool(memo) and not {0, 1} <= memo.keys()


@cases.feature("fib_memo")
def huge(expected: int) -> bool:
    """an answer above 2**53"""
    return expected > 2**53
