from itertools import combinations


def knapsack(items, capacity):
    best = 0, set()
    for size in range(len(items) + 1):
        for chosen in combinations(range(len(items)), size):
            if sum(items[i][0] for i in chosen) <= capacity:
                value = sum(items[i][1] for i in chosen)
                if value > best[0]:
                    best = value, set(chosen)
    return best
