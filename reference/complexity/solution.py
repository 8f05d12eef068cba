ORDERS = {
    1: "Θ(n)",
    2: "Θ(n)",
    3: "Θ(n^2)",
    4: "Θ(n^2)",
    5: "Θ(log n)",
    6: "Θ(n^5)",
    7: "Θ(log n)",
    8: "Θ(n log n)",
}


def sum_below(m: int) -> int:
    """0 + 1 + ... + (m - 1)."""
    return m * (m - 1) // 2


def doublings(target: int) -> int:
    """How often 1 must be doubled to reach the target."""
    return max(target - 1, 0).bit_length()


def count_1(n: int) -> int:
    return n


def count_2(n: int) -> int:
    return 2 * n + n


def count_3(n: int) -> int:
    return n * n


def count_4(n: int) -> int:
    return sum_below(n)


def count_5(n: int) -> int:
    return n.bit_length()


def count_6(n: int) -> int:
    return n * sum_below(n * n)


def count_7(n: int) -> int:
    return doublings(n)


def count_8(n: int) -> int:
    return (n + 1) // 2 * doublings(n)
