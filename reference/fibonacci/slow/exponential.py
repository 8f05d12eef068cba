def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def fib_memo(n, memo):
    if n >= 2 and n not in memo:
        fib_memo(n - 1, memo)
        fib_memo(n - 2, memo)
        memo[n] = fib(n)
    return memo.get(n, n)


def fib_table(n):
    return [fib(k) for k in range(n + 1)]
