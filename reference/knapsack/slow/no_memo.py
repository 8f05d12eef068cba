def knapsack(items, capacity, i=0):
    if i == len(items):
        return 0, set()
    skip = knapsack(items, capacity, i + 1)
    if items[i][0] > capacity:
        return skip
    value, chosen = knapsack(items, capacity - items[i][0], i + 1)
    return max(skip, (value + items[i][1], chosen | {i}), key=lambda option: option[0])
