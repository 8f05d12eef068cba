def bfs(graph, start):
    order, level, seen = [], [start], {start}
    while level:
        #! bfs: stops at a level of false labels => while any(level):
        order += level
        level = list(dict.fromkeys(v for u in level for v in graph[u] if v not in seen))
        #! bfs: keeps repeats in a level => level = [v for u in level for v in graph[u] if v not in seen][:400]
        #! bfs: sorts each level => level = sorted({v for u in level for v in graph[u] if v not in seen})
        seen.update(level)
        #~ bfs: rebuilds the set for each node => for v in level: seen = seen | {v}
    return order

def dfs(graph, start, seen=None):
    #! dfs: a mutable default => def dfs(graph, start, seen=set()):
    if seen is None:
        seen = set()
    seen.add(start)
    order = [start]
    for v in graph[start]:
        #! dfs: goes through a set of neighbours => for v in set(graph[start]):
        if v not in seen:
            order += dfs(graph, v, seen)
            #! dfs: post-order => order[-1:-1] = dfs(graph, v, seen)
            #! dfs: returns from the first branch => return order + dfs(graph, v, seen)
    return order
