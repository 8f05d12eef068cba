ORDERS = {1: "O(n)", 2: "O(n)", 3: "O(n**2)", 4: "O(n^2)", 5: "O(log n)", 6: "O(n^5)",
          7: "O(log(n))", 8: "O(N log N)"}


def triangle(m):
    """0 + 1 + ... + (m - 1), by halving."""
    if m < 2:
        return 0
    half = m // 2
    return 2 * triangle(half) + half * half + (m - 1 if m % 2 else 0)


def count_1(n): return n
def count_2(n): return 2 * count_1(n) + count_1(n)
def count_3(n): return 2 * triangle(n) + n
def count_4(n): return triangle(n)
def count_5(n): return 1 + count_5(n // 2) if n else 0
def count_6(n): return n * triangle(n * n)
def count_7(n, i=1): return 1 + count_7(n, 2 * i) if i < n else 0
def count_8(n): return -(-n // 2) * count_7(n)
