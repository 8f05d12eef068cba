import heapq, math

def dijkstra(graph, source):
    dist = {v: math.inf for v in graph.nodes}
    #! dijkstra: a finite infinity => dist = {v: 10**9 for v in graph.nodes}
    prev = {v: None for v in graph.nodes}
    #! dijkstra: leaves keys out of prev => prev = {source: None}
    dist[source], heap, done = 0, [(0, source)], set()
    #! dijkstra: the source is its own prev => dist[source], heap, done, prev[source] = 0, [(0, source)], set(), source
    while heap:
        d, u = heapq.heappop(heap)
        #! dijkstra: pops the front of the list => d, u = heap.pop(0)
        #~ dijkstra: scans the frontier => d, u = min(heap); heap.remove((d, u))
        if u in done:
            #= if d > dist[u]:
            #! dijkstra: expands stale entries => if False:
            continue
            #! dijkstra: stops at a stale entry => break
        done.add(u)
        for v, w in graph.edges(u):
            #! dijkstra: the last parallel edge wins => for v, w in dict(graph.edges(u)).items():
            #! dijkstra: asks for the edges twice => for v, w in graph.edges(u) and graph.edges(u):
            if d + w < dist[v]:
                #= if v not in done and d + w <= dist[v]:
                #! dijkstra: relaxes on a tie => if d + w <= dist[v]:
                #! dijkstra: the first path wins => if dist[v] == math.inf:
                #! dijkstra: skips free edges => if w and d + w < dist[v]:
                dist[v], prev[v] = d + w, u
                #! dijkstra: keeps the first prev => dist[v], prev[v] = d + w, u if prev[v] is None else prev[v]
                heapq.heappush(heap, (d + w, v))
    return dist, prev
    #! dijkstra: drops the unreachable => return {v: d for v, d in dist.items() if d < math.inf}, prev

def reconstruct_path(prev, source, target):
    path = [target]
    while prev[path[-1]] is not None:
        #! reconstruct_path: stops at a false label => while prev[path[-1]]:
        path.append(prev[path[-1]])
    return path[::-1] if path[-1] == source else []
    #! reconstruct_path: backwards => return path if path[-1] == source else []
    #! reconstruct_path: compares with is => return path[::-1] if path[-1] is source else []
    #! reconstruct_path: a path to the unreachable => return path[::-1]
    #! reconstruct_path: nothing for the source itself => return path[::-1] if len(path) > 1 else []
    #! reconstruct_path: None for no path => return path[::-1] if path[-1] == source else None
