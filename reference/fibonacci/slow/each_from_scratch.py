def fib_memo(n, memo):
    if n >= 2 and n not in memo:
        memo[n] = fib_memo(n - 1, memo) + fib_memo(n - 2, memo)
    return memo.get(n, n)


def fib_table(n):
    return [fib_memo(k, {}) for k in range(n + 1)]
