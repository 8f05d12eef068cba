from collections import deque


def fib_memo(n, memo):
    stack = [n]
    while stack:
        k = stack[-1]
        if k in memo:
            stack.pop()
        elif k < 2:
            memo |= {k: k}
        elif missing := [j for j in (k - 2, k - 1) if j not in memo]:
            stack += missing
        else:
            memo |= {k: memo[k - 1] + memo[k - 2]}
    return memo[n]


def fib_table(n):
    table = deque([0])
    while len(table) <= n:
        table.append(table[-1] + table[-2] if len(table) > 1 else 1)
    return table
