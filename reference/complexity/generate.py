from grader import Cases
from grader.kinds import strategies

ALL = " ".join(f"count_{k}" for k in range(1, 9))
LOGARITHMIC = "count_5 count_7 count_8"
LIMIT = 10**18

cases = Cases()

# Running the fragment itself must finish every small case.
for n in range(8):
    cases.add(ALL, n, public=n < 6)
for n in (8, 9, 10, 15, 16, 17, 31, 32, 33):
    cases.add(ALL.replace("count_6", ""), n, public=n in (8, 9))
for n in (12, 63, 64, 65, 100, 127, 128, 129, 255, 256, 257, 1000):
    cases.add(LOGARITHMIC, n)

for n in (100_003, 2**32 + 1, 2**53 + 1, LIMIT - 1, LIMIT):
    cases.add(ALL, n, large=True, public=n == LIMIT - 1)
for n in (10, 13, 101):
    cases.add("count_6", n, large=True)
huge = strategies.built(lambda random: random.randint(10**9, 10 ** random.randint(10, 18)))
cases.draw(ALL, huge, count=3, large=True)

# A float logarithm or quotient slips next to a power of two, and each kind at different ones.
for power in (29, 39, 48, 49, 53, 54, 59):
    for offset in (-1, 0, 1):
        cases.add(LOGARITHMIC, 2**power + offset, large=True, public=power == 59)


@cases.feature(LOGARITHMIC)
def power_of_two(n: int) -> bool:
    """n a power of two"""
    return n.bit_count() == 1


@cases.feature(LOGARITHMIC)
def near_large_power(n: int) -> bool:
    """n at or next to a large power of two"""
    return n > 2**20 and any((n + offset).bit_count() == 1 for offset in (-1, 0, 1))


@cases.feature(ALL)
def odd(n: int) -> bool:
    """an odd n"""
    return n % 2 == 1


@cases.feature(ALL)
def even(n: int) -> bool:
    """an even n"""
    return n % 2 == 0


@cases.feature(ALL)
def inexact(expected: int, n: int) -> bool:
    """an n or a count above 2**53"""
    return max(n, expected) > 2**53
