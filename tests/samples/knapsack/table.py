def knapsack(items, capacity):
    n = len(items)
    #! knapsack: sorts the caller's list => n = len(items); items.sort()
    #! knapsack: drops repeated items => items = list(dict.fromkeys(items)); n = len(items)
    #! knapsack: renumbers after filtering => items = [x for x in items if x[0] <= capacity]; n = len(items)
    dp = [[0] * (capacity + 1) for _ in range(n + 1)]
    #! knapsack: shares one row => dp = [[0] * (capacity + 1)] * (n + 1)
    #! knapsack: floats in the table => dp = [[0.0] * (capacity + 1) for _ in range(n + 1)]
    for i in range(1, n + 1):
        w, v = items[i - 1]
        for c in range(capacity + 1):
            #! knapsack: skips the last column => for c in range(capacity):
            dp[i][c] = dp[i - 1][c]
            if w <= c:
                #! knapsack: refuses an exact fit => if w < c:
                dp[i][c] = max(dp[i][c], dp[i - 1][c - w] + v)
                #! knapsack: reuses an item => dp[i][c] = max(dp[i][c], dp[i][c - w] + v)
                #! knapsack: always takes what fits => dp[i][c] = dp[i - 1][c - w] + v
    chosen, c = [], capacity
    for i in range(n, 0, -1):
        #! knapsack: never traces back to item 0 => for i in range(n, 1, -1):
        if dp[i][c] != dp[i - 1][c]:
            chosen.append(i - 1)
            #! knapsack: counts from 1 => chosen.append(i)
            #! knapsack: finds the index by value => chosen.append(items.index(items[i - 1]))
            c -= items[i - 1][0]
            #! knapsack: keeps the room in the traceback => pass
    return dp[n][capacity], chosen
    #= return [dp[n][capacity], frozenset(chosen)]
    #! knapsack: returns the items => return dp[n][capacity], [items[i] for i in chosen]
