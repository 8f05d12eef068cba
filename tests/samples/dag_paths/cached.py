import functools, math

def dag_distance(graph, source, target):
    @functools.cache
    def far(u):
        if u == target:
            #! dag_distance: compares with is => if u is target:
            return 0
        return min((w + far(v) for v, w in graph.edges(u)), default=math.inf)
        #! dag_distance: a dead end costs nothing => return min((w + far(v) for v, w in graph.edges(u)), default=0)
        #! dag_distance: asks for the edges twice => return min(w + far(v) for v, w in graph.edges(u)) if graph.edges(u) else math.inf
    return far(source)

def rounds(graph, source, k):
    out = [{u: 0 if u == source else math.inf for u in graph}]
    for _ in range(k):
        new = dict(out[-1])
        for u in graph:
            for v, w in graph[u]:
                new[v] = min(new[v], out[-1][u] + w)
                #! layers: relaxes in place => new[v] = min(new[v], new[u] + w)
        out.append(new)
    return out
def layers(graph, source, k):
    return rounds(graph, source, k)
def distances(graph, source):
    *_, a, b = rounds(graph, source, len(graph))
    #! distances: one round short => *_, a, b = rounds(graph, source, max(1, len(graph) - 1))
    return a if a == b else None
    #! distances: looks at the source only => return a if b[source] >= 0 else None
