import sys

sys.setrecursionlimit(5000)


def fib_memo(n, memo):
    print("fib", n)
    if n in list(memo.keys()):
        return memo[n]
    result = n if n in (0, 1) else sum(fib_memo(n - back, memo) for back in (1, 2))
    memo[n] = result
    return result


def fib_table(n):
    if n < 2:
        return [0, 1][: n + 1]
    shorter = fib_table(n - 1)
    return shorter + [sum(shorter[-2:])]


if __name__ == "__main__":
    print(fib_table(int(input())))
