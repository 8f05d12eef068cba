from fractions import Fraction


def step(graph, ranks, damping):
    d, new = Fraction(damping), dict.fromkeys(graph, 0)
    for page, rank in ranks.items():
        targets = graph[page] or list(graph)
        for target in targets:
            new[target] += d * Fraction(rank) / len(targets)
    rest = (1 - d) * sum(map(Fraction, ranks.values())) / len(graph)
    return {page: rank + rest for page, rank in new.items()}


def pagerank(graph, damping):
    pages, n = list(graph), len(graph)
    rows = [
        [(u == v) - damping * (v in (graph[u] or pages)) / len(graph[u] or pages) for u in pages]
        + [(1 - damping) / n]
        for v in pages
    ]
    for i in range(n):
        rows[i] = [x / rows[i][i] for x in rows[i]]
        for j in range(n):
            if j != i:
                rows[j] = [x - rows[j][i] * y for x, y in zip(rows[j], rows[i])]
    return {page: row[-1] for page, row in zip(pages, rows)}


def surf(graph, damping, start, moves, random):
    def pages(page):
        while True:
            yield page
            options = graph[page] if random.random() < damping else []
            page = random.choice(tuple(options or graph))

    return tuple(page for _, page in zip(range(moves + 1), pages(start)))
