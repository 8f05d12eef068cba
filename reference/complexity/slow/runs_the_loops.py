ORDERS = {1: "n", 2: "n", 3: "n^2", 4: "n^2", 5: "log n", 6: "n^5", 7: "log n", 8: "n log n"}


def count_1(n): return n
def count_2(n): return 3 * n
def count_3(n): return n * n
def count_4(n): return sum(range(n))
def count_5(n): return n.bit_length()
def count_6(n): return sum(1 for i in range(n) for j in range(n * n) for k in range(j))
def count_7(n): return sum(2 ** k < n for k in range(64))
def count_8(n): return sum(count_7(n) for _ in range(0, n, 2))
