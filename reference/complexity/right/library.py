from bisect import bisect_left, bisect_right
from collections import OrderedDict
from fractions import Fraction
from math import ceil, comb

POWERS = [2 ** k for k in range(70)]
ORDERS = OrderedDict(enumerate(
    ["Theta(n)", "THETA( 2n + n )", "Θ(n²)", "O(n^2 + n)", "log₂ n + 1", "n**3 * (n**2 - 1) / 2",
     "ln(n)", "(n/2) · log_2(n)"], 1))

count_1 = int
count_2 = lambda n: sum([n, n, n])
count_3 = lambda n: pow(n, 2)
count_4 = lambda n: comb(n, 2)
count_5 = lambda n: float(bisect_right(POWERS, n))
count_6 = lambda n: n * comb(n * n, 2)
count_7 = lambda n: bisect_left(POWERS, n)
count_8 = lambda n: ceil(Fraction(n, 2)) * count_7(n)
