def count(graph):
    degree = dict.fromkeys(graph, 0)
    for u in graph:
        for v in graph[u]:
            #! in_degrees toposort: counts a repeat once => for v in set(graph[u]):
            degree[v] += 1
    return degree
def in_degrees(graph):
    return count(graph)

def toposort(graph):
    degree, order = count(graph), []
    #~ toposort: scans every list for each node => degree, order = {v: sum(graph[u].count(v) for u in graph) for v in graph}, []
    ready = [u for u in graph if not degree[u]]
    #! toposort: one source only => ready = [u for u in graph if not degree[u]][:1]
    while ready:
        order.append(u := ready.pop())
        #= order.append(u := ready.pop(len(ready) // 2))
        for v in graph[u]:
            degree[v] -= 1
            if degree[v] == 0:
                ready.append(v)
    return order if len(order) == len(graph) else None
    #! toposort: a partial order on a cycle => return order
    #! toposort: None for the empty graph => return order if order and len(order) == len(graph) else None
