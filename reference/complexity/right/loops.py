ORDERS = {1: "n", 2: "O(3n)", 3: "n*n", 4: "n(n-1)/2", 5: "lg n", 6: "O(N⁵)", 7: "O(log2(n))", 8: "nlogn"}


def count_1(n): return n
def count_2(n): return 3 * n
def count_3(n): return n ** 2
def count_4(n): return (n * n - n) >> 1
def count_6(n): return (n ** 5 - n ** 3) // 2


def count_5(n):
    ticks = 0
    while n >= 1:
        n //= 2
        ticks += 1
    return ticks


def count_7(n):
    i, ticks = 1, 0
    while i < n:
        i *= 2
        ticks += 1
    return ticks


def count_8(n):
    return len(range(0, n, 2)) * count_7(n)
