def fib_memo(n, memo):
    known = lambda k: k < 2 or k in memo
    value = lambda k: k if k < 2 else memo[k]
    todo = [n]
    #! fib_memo: fills bottom-up, needed or not => todo = list(range(n, -1, -1))
    #! fib_memo: empties the memo first => todo = [n]; memo.clear()
    #! fib_memo: replaces an empty memo => todo = [n]; memo = memo or {}
    while todo:
        k = todo[-1]
        if known(k):
            todo.pop()
        elif known(k - 1) and known(k - 2):
            memo[k] = value(k - 1) + value(k - 2)
            #! fib_memo: stores a placeholder first => memo[k] = 0; memo[k] = value(k - 1) + value(k - 2)
        else:
            todo += [k - 2, k - 1]
    return value(n)

def fib_table(n):
    out, a, b = [], 0, 1
    while len(out) <= n:
        #! fib_table: one short => while len(out) < n:
        out.append(a)
        a, b = b, a + b
        #! fib_table: assigns one after the other => a = b; b = a + b
    return tuple(out)
    #! fib_table: returns an iterator => return iter(out)
