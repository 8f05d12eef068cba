from collections import deque
from typing import Any

MARKING = "pop"
STACK_TAKES = "first"
Graph = dict[Any, list[Any]]


def bfs(graph: Graph, start: Any) -> list[Any]:
    order = []
    seen = {start}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        order.append(node)
        for neighbour in graph[node]:
            if neighbour not in seen:
                seen.add(neighbour)
                queue.append(neighbour)
    return order


def dfs(graph: Graph, start: Any) -> list[Any]:
    on_push = MARKING == "push"
    entered = []
    marked = {start} if on_push else set()
    stack = [start]
    while stack:
        u = stack.pop()
        if not on_push and u in marked:
            continue
        marked.add(u)
        entered.append(u)
        neighbours = graph[u]
        for v in reversed(neighbours) if STACK_TAKES == "first" else neighbours:
            if v not in marked:
                stack.append(v)
                if on_push:
                    marked.add(v)
    return entered
