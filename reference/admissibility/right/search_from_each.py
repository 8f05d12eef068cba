"""A uniform-cost search forwards from each node, for a goal that is nearer than its estimate."""

from queue import PriorityQueue


def beats(graph, start, goals, estimate):
    waiting, done = PriorityQueue(), []
    waiting.put((0, start))
    while not waiting.empty():
        cost, node = waiting.get()
        if node in goals:
            return cost < estimate
        if node not in done:
            done.append(node)
            for other in graph[node]:
                waiting.put((cost + graph[node][other], other))
    return False


def overestimated(graph, goals, h):
    return {node for node in h if beats(graph, node, goals, h[node])}


def is_admissible(graph, goals, h):
    return not any(beats(graph, node, goals, h[node]) for node in h)


def is_consistent(graph, goals, h):
    slack = [cost + h[v] - h[u] for u in graph for v, cost in graph[u].items()]
    return sum(h[goal] for goal in goals) == 0 and min(slack, default=0) >= 0
