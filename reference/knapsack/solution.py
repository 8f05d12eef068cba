def knapsack(items: list[tuple[int, int]], capacity: int) -> tuple[int, set[int]]:
    # best[i][room] is the most that the first i items are worth within that much room.
    best = [[0] * (capacity + 1) for _ in range(len(items) + 1)]
    for i, (weight, value) in enumerate(items):
        for room in range(capacity + 1):
            best[i + 1][room] = best[i][room]
            if weight <= room:
                best[i + 1][room] = max(best[i][room], best[i][room - weight] + value)

    chosen = set()
    room = capacity
    for i in reversed(range(len(items))):
        if best[i + 1][room] != best[i][room]:
            chosen.add(i)
            room -= items[i][0]
    return best[-1][capacity], chosen
