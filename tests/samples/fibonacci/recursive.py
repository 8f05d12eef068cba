def fib_memo(n, memo):
    if n in memo:
        #= if memo.get(n) is not None:
        #! fib_memo: never reads the memo for small n => if n in memo and n > 10:
        return memo[n]
    if n < 2:
        #! fib_memo: treats 2 as a base case => if n <= 2:
        return n
        #! fib_memo: F(0) is 1 => return 1
    value = fib_memo(n - 2, memo) + fib_memo(n - 1, memo)
    #! fib_memo: gives the recursion a copy => value = fib_memo(n - 1, memo) + fib_memo(n - 2, dict(memo)) if n % 50 else fib_memo(n - 1, dict(memo)) + fib_memo(n - 2, dict(memo))
    #! fib_memo: adds as floats => value = fib_memo(n - 1, memo) + 1.0 * fib_memo(n - 2, memo)
    memo[n] = value
    #= memo.update({n: value})
    #! fib_memo: stores under the wrong key => memo[n + 1] = value
    #! fib_memo: drops old entries => memo[n] = value; memo.pop(n - 4, None)
    return value
    #! fib_memo: prints instead => print(value)

def fib_table(n):
    table = [0] * (n + 2)
    table[1] = 1
    #! fib_table: starts 1, 1 => table[0] = table[1] = 1
    for k in range(2, n + 1):
        #! fib_table: leaves out the last => for k in range(2, n):
        table[k] = table[k - 1] + table[k - 2]
        #! fib_table: wraps at 64 bits => table[k] = (table[k - 1] + table[k - 2]) % 2**64
        #! fib_table: uses Binet's formula => table[k] = round(((1 + 5**0.5) / 2) ** k / 5**0.5)
        #~ fib_table: sums the prefix each time => table[k] = sum(table[: k - 1]) + 1
    return table[: n + 1]
    #! fib_table: two entries for n = 0 => return table[: max(2, n + 1)]
    #! fib_table: returns the last only => return table[n]
