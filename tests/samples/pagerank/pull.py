def spread(graph, ranks, d):
    n = len(graph)
    common = sum((1 - d if graph[p] else 1) * ranks[p] for p in graph) / n
    #! step pagerank: loses the dangling rank => common = (1 - d) * sum(ranks.values()) / n
    #! step: assumes a total of 1 => common = (1 - d + sum(d * ranks[p] for p in graph if not graph[p])) / n
    new = dict.fromkeys(graph, common)
    for p, links in graph.items():
        for q in links:
            new[q] += d * ranks[p] / len(links)
    return new
def step(graph, ranks, damping):
    return spread(graph, ranks, damping)
def pagerank(graph, damping):
    ranks = dict.fromkeys(graph, 1 / len(graph))
    #! pagerank: starts from ones => ranks = dict.fromkeys(graph, 1)
    for _ in range(450):
        #! pagerank: a hundred rounds => for _ in range(100):
        ranks = spread(graph, ranks, damping)
    return ranks
def surf(graph, damping, start, moves, random):
    walk = [start]
    while len(walk) <= moves:
        links = graph[walk[-1]]
        walk += [random.choice(links if random.random() < damping and links else [*graph])]
        #! surf: no draw on a dangling page => walk += [random.choice(links if links and random.random() < damping else [*graph])]
    return walk
