from functools import lru_cache

def knapsack(items, capacity):
    @lru_cache(maxsize=None)
    #~ knapsack: a tiny cache => @lru_cache(maxsize=2)
    def best(i, room):
        if i == len(items):
            #! knapsack: ignores the last item => if i >= len(items) - 1:
            #! knapsack: stops at the first that is too heavy => if i == len(items) or items[i][0] > room:
            #! knapsack: gives up with one unit left => if i == len(items) or room <= 1:
            return 0, ()
        skip = best(i + 1, room)
        if items[i][0] > room:
            return skip
        value, rest = best(i + 1, room - items[i][0])
        take = value + items[i][1], (i, *rest)
        return take if take[0] >= skip[0] else skip
        #= return max(take, skip)
        #! knapsack: compares as floats => return take if float(take[0]) >= float(skip[0]) else skip
    value, chosen = best(0, capacity)
    return value, set(chosen)
    #! knapsack: swaps the pair => return set(chosen), value
