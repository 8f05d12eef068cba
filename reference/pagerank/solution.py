from typing import Any

Graph = dict[Any, list[Any]]
Ranks = dict[Any, float]


def step(graph: Graph, ranks: Ranks, damping: float) -> Ranks:
    dangling = sum(ranks[page] for page in graph if not graph[page])
    teleported = (1 - damping) * sum(ranks.values())
    new = dict.fromkeys(graph, (teleported + damping * dangling) / len(graph))
    for page, links in graph.items():
        for link in links:
            new[link] += damping * ranks[page] / len(links)
    return new


def pagerank(graph: Graph, damping: float) -> Ranks:
    ranks = dict.fromkeys(graph, 1 / len(graph))
    for _ in range(500):  # Each step cuts the error by `damping`, and 0.95**500 is under 1e-11.
        old, ranks = ranks, step(graph, ranks, damping)
        if sum(abs(ranks[page] - old[page]) for page in graph) < 1e-10:
            break
    return ranks


def surf(graph: Graph, damping: float, start: Any, moves: int, random: Any) -> list[Any]:
    walk = [start]
    for _ in range(moves):
        links = graph[walk[-1]]
        follows = random.random() < damping and links
        walk.append(random.choice(links if follows else list(graph)))
    return walk
