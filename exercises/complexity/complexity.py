"""The fragments are in the spec. Each count_k returns how often fragment k calls tick()."""

# The tight order of growth of each fragment, as text such as "O(n^7)".
ORDERS = {
    1: "",
    2: "",
    3: "",
    4: "",
    5: "",
    6: "",
    7: "",
    8: "",
}


def count_1(n: int) -> int:
    raise NotImplementedError


def count_2(n: int) -> int:
    raise NotImplementedError


def count_3(n: int) -> int:
    raise NotImplementedError


def count_4(n: int) -> int:
    raise NotImplementedError


def count_5(n: int) -> int:
    raise NotImplementedError


def count_6(n: int) -> int:
    raise NotImplementedError


def count_7(n: int) -> int:
    raise NotImplementedError


def count_8(n: int) -> int:
    raise NotImplementedError
