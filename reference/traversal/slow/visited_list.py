"""Searches a list to tell whether a node has been visited."""

MARKING = "pop"
STACK_TAKES = "first"


def bfs(graph, start):
    order = [start]
    for node in order:
        for other in graph[node]:
            if other not in order:
                order.append(other)
    return order


def dfs(graph, start):
    order, stack = [], [start]
    while stack:
        node = stack.pop()
        if node not in order:
            order.append(node)
            for other in graph[node][:: -1 if STACK_TAKES == "first" else 1]:
                if MARKING == "pop" or other not in stack:
                    stack.append(other)
    return order
