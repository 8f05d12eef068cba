import math

def count_1(n):
    return n
    #~ count_1: runs the loop => return sum(1 for _ in range(n))
def count_2(n):
    return 2 * n + n
    #! count_2: multiplies loops in sequence => return 2 * n * n
def count_3(n):
    return n**2
    #! count_3: uses math.pow => return int(math.pow(n, 2))
def count_4(n):
    return math.comb(n, 2)
    #! count_4: one term too many => return n * (n + 1) // 2
    #! count_4: true division => return int(n * (n - 1) / 2)
    #~ count_4: sums a range => return sum(range(n))
def count_5(n):
    return len(bin(n)) - 2 if n else 0
    #! count_5: one tick at zero => return len(bin(n)) - 2
    #! count_5: a float logarithm => return int(math.log2(n)) + 1 if n else 0
    #! count_5: one short => return max(0, n.bit_length() - 1)
def count_6(n):
    return n * math.comb(n * n, 2)
    #! count_6: forgets the outer loop => return math.comb(n * n, 2)
    #! count_6: gives the order => return n**5
def count_7(n):
    return next(k for k in range(99) if 2**k >= n)
    #! count_7: off by one at powers of two => return next(k for k in range(99) if 2**k > n)
    #! count_7: a float logarithm => return math.ceil(math.log2(n)) if n > 1 else 0
def count_8(n):
    return -(-n // 2) * max(n - 1, 0).bit_length()
    #! count_8: rounds the half down => return n // 2 * max(n - 1, 0).bit_length()
    #! count_8: rounds up in floats => return math.ceil(n / 2) * max(n - 1, 0).bit_length()

ORDERS = {1: "θ(N)", 2: "O(3n)", 3: "n·n", 4: "Theta( n² / 2 )", 5: "lg(n)", 7: "O(log₂ n)"}
ORDERS.update({6: "n**5", 8: "nlgn"})
#! ORDERS: a loose bound => ORDERS.update({6: "n**5", 8: "n^2"})
#! ORDERS: misses a factor => ORDERS.update({6: "n^4", 8: "n log n"})
