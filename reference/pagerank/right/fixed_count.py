from collections import Counter


def step(graph, ranks, damping):
    new, pool = Counter(), 0.0
    for page in graph:
        kept = ranks[page] * damping if graph[page] else 0
        pool += ranks[page] - kept
        new.update({link: kept / len(graph[page]) for link in graph[page]})
    return {page: new[page] + pool / len(graph) for page in graph}


def pagerank(graph, damping):
    ranks = dict.fromkeys(graph, 1)
    for _ in range(400):
        ranks = step(graph, ranks, damping)
    return {page: round(rank / len(graph), 7) for page, rank in ranks.items()}


def surf(graph, damping, start, moves, random):
    everything, visited, here = [*graph], [start], start
    while len(visited) <= moves:
        if random.random() < damping and len(graph[here]) > 0:
            here = random.choice(graph[here])
        else:
            here = random.choice(everything)
        visited.append(here)
    return visited
