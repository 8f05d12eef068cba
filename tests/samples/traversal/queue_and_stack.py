from collections import deque

def bfs(graph, start):
    seen, order, queue = {start}, [], deque([start])
    #! bfs: leaves the start unmarked => seen, order, queue = set(), [], deque([start])
    #! bfs: splits a string label => seen, order, queue = {start}, [], deque(start if isinstance(start, str) else [start])
    while queue:
        u = queue.popleft()
        #! bfs: pops the wrong end => u = queue.pop()
        order.append(u)
        for v in graph[u]:
            #! bfs: sorts the neighbours => for v in sorted(graph[u]):
            #! bfs: filters before marking => for v in [x for x in graph[u] if x not in seen]:\n    seen.add(v); queue.append(v)\nfor v in ():
            if v not in seen:
                #! bfs: skips false labels => if v and v not in seen:
                #~ bfs: searches lists => if v not in order and v not in queue:
                seen.add(v)
                queue.append(v)
    return order
    #! bfs: returns the set => return list(seen)
    #! bfs: adds the unreachable => return order + [u for u in graph if u not in seen]

def dfs(graph, start):
    order, stack = {}, [start]
    while stack:
        u = stack.pop()
        if u in order:
            #~ dfs: searches a list => if u in list(order):
            continue
            #! dfs: stops at the first repeat => break
        order[u] = True
        stack.extend(reversed(graph[u]))
        #! dfs: does not reverse => stack.extend(graph[u])
        #! dfs: reverses in place => graph[u].reverse(); stack.extend(graph[u])
        #! dfs: marks when pushing => stack.extend(v for v in graph[u][::-1] if v not in stack)
    return list(order)
