from itertools import islice


def fib_memo(n, memo=None):
    if memo is None:
        memo = {}
    memo.update({0: 0, 1: 1})
    try:
        return memo[n]
    except KeyError:
        return memo.setdefault(n, fib_memo(n - 2, memo) + fib_memo(n - 1, memo))


def numbers():
    a, b = 0, 1
    while True:
        yield a
        a, b = b, a + b


def fib_table(n):
    return tuple(islice(numbers(), n + 1))
