def step(graph, ranks, damping):
    n = len(graph)

    def chance(u, v):
        follow = (v in graph[u]) / len(graph[u]) if graph[u] else 1 / n
        return damping * follow + (1 - damping) / n

    return {v: sum(ranks[u] * chance(u, v) for u in graph) for v in graph}


def pagerank(graph, damping=0.85):
    ranks = {page: 1 / len(graph) for page in graph}
    while True:
        new = step(graph, ranks, damping)
        if sum(abs(new[p] - ranks[p]) for p in graph) < 1e-8:
            return ranks
        ranks = new


def surf(graph, damping, start, moves, random):
    if moves == 0:
        return [start]
    r = random.random()
    following = random.choice(list(graph.keys()) if r >= damping or not graph[start] else graph[start])
    return [start] + surf(graph, damping, following, moves - 1, random)
