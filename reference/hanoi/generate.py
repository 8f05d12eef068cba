from itertools import permutations

from grader import Cases

cases = Cases()
for number, (source, target) in enumerate(permutations((1, 2, 3), 2)):
    public = (source, target) in ((1, 3), (2, 1))
    for n in range(6):
        cases.add("hanoi", n, source, target, public=public)
        for limit in {0, 2**n // 2, 2**n - 1, 2**n + number}:
            cases.add("hanoi_iterative", n, source, target, limit, public=public)
    cases.add("hanoi_iterative", 6 + number, source, target, 9)
    cases.add("hanoi_iterative", 64 - number, source, target, 20, large=True, public=public)
cases.add("hanoi", 7, 2, 3, large=True)
cases.add("hanoi", 10, 3, 1, large=True)
cases.add("hanoi_iterative", 3, 1, 2, 1000)
cases.add("hanoi_iterative", 64, 1, 3, 0, large=True)
cases.add("hanoi_iterative", 64, 2, 3, 1000, large=True)


@cases.feature("hanoi hanoi_iterative")
def even(n: int) -> bool:
    """an even number of discs"""
    return n % 2 == 0


@cases.feature("hanoi hanoi_iterative")
def odd(n: int) -> bool:
    """an odd number of discs"""
    return n % 2 == 1


@cases.feature("hanoi hanoi_iterative")
def no_discs(n: int) -> bool:
    """no discs"""
    return n == 0


@cases.feature("hanoi_iterative")
def short(n: int, limit: int) -> bool:
    """a limit above the length of the solution"""
    return bool(limit >= 2**n)
