"""Breadth-first a level at a time, and depth-first by recursion."""

MARKING = "pop"
STACK_TAKES = "first"


def bfs(graph, start):
    found, level = {start: None}, [start]
    while level:
        level = dict.fromkeys(v for u in level for v in graph[u] if v not in found)
        found.update(level)
    return tuple(found)


def dfs(graph, start, marked=None):
    marked = {start} if marked is None else marked
    listed = graph[start][:: 1 if STACK_TAKES == "first" else -1]
    if MARKING == "push":
        listed = [v for v in dict.fromkeys(listed[::-1]) if v not in marked][::-1]
        marked.update(listed)
    order = [start]
    for v in listed:
        if MARKING == "push" or v not in marked:
            marked.add(v)
            order = order + dfs(graph, v, marked)
    return order
