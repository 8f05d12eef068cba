from functools import lru_cache


def knapsack(items, capacity):
    @lru_cache(maxsize=None)
    def best(i, room):
        if i == len(items):
            return 0, ()
        options = [best(i + 1, room)]
        if items[i][0] <= room:
            value, rest = best(i + 1, room - items[i][0])
            options.append((value + items[i][1], (i,) + rest))
        return max(options)

    return best(0, capacity)
