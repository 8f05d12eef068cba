def knapsack(items, capacity):
    row = [(0, ())] * (capacity + 1)
    for i, (weight, value) in enumerate(items):
        new = row[:]
        for room in range(weight, capacity + 1):
            worth, chosen = max(row[: room - weight + 1])
            new[room] = max(row[room], (worth + value, chosen + (i,)))
        row = new
    return row[capacity]
