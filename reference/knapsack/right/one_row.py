def knapsack(items, capacity):
    best = [0] * (capacity + 1)
    picks = [frozenset()] * (capacity + 1)
    for i, (weight, value) in enumerate(items):
        for room in range(capacity, weight - 1, -1):
            if best[room - weight] + value >= best[room]:
                best[room] = best[room - weight] + value
                picks[room] = picks[room - weight] | {i}
    return [best[capacity], picks[capacity]]
