"""Plain lists, taken from the front, with every neighbour added and repeats skipped later."""

MARKING = "pop"
STACK_TAKES = "first"


def bfs(graph, start):
    queue, order, visited = [start], [], set()
    while queue:
        node = queue.pop(0)
        if node not in visited:
            visited.add(node)
            order.append(node)
            queue += graph[node]
    return order


def dfs(graph, start):
    stack, order, visited, pushed = [start], [], set(), {start}
    while stack:
        node = stack.pop(0)
        if node not in visited:
            visited.add(node)
            order.append(node)
            for other in graph[node][:: -1 if STACK_TAKES == "first" else 1]:
                if MARKING == "pop" or other not in pushed:
                    pushed.add(other)
                    stack.insert(0, other)
    return order
