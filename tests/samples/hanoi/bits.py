def hanoi(n, source, target):
    if n == 0:
        #! hanoi: no case for zero discs => if n == 1: return [(source, target)]\nif False:
        return []
    spare = source ^ target
    #! hanoi: the spare is always 2 => spare = 2
    return hanoi(n - 1, source, spare) + [[source, target]] + hanoi(n - 1, spare, target)
    #! hanoi: goes back from the source => return hanoi(n - 1, source, spare) + [[source, target]] + hanoi(n - 1, source, target)

def hanoi_iterative(n, source, target, limit):
    pegs = [source, source ^ target, target] if n % 2 else [source, target, source ^ target]
    #! hanoi_iterative: ignores parity => pegs = [source, source ^ target, target]
    last = min(limit, 2**n - 1)
    #! hanoi_iterative: one move too many => last = min(limit, 2**n)
    #~ hanoi_iterative: lists everything => last = 2**n - 1
    return [(pegs[(m & m - 1) % 3], pegs[((m | m - 1) + 1) % 3]) for m in range(1, last + 1)][:limit]
