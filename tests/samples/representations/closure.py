from collections import Counter

def to_matrix(graph):
    return [[graph[u].get(v, 0) for v in graph] for u in graph]
    #! to_matrix: sorts the nodes => return [[graph[u].get(v, 0) for v in sorted(graph)] for u in sorted(graph)]
def to_lists(nodes, matrix):
    return {u: {v: w for v, w in zip(nodes, row) if w} for u, row in zip(nodes, matrix)}
    #! to_lists: drops negative weights => return {u: {v: w for v, w in zip(nodes, row) if w > 0} for u, row in zip(nodes, matrix)}
def ends(graph, mode, u):
    out, into = list(graph[u].values()), [graph[v][u] for v in graph if u in graph[v]]
    #! degrees strengths: leaves out self-loops coming in => out, into = list(graph[u].values()), [graph[v][u] for v in graph if u in graph[v] and u != v]
    return {"in": into, "out": out, "all": into + out}[mode]
def degrees(graph, mode):
    return {u: len(ends(graph, mode, u)) for u in graph}
def strengths(graph, mode):
    return {u: sum(ends(graph, mode, u)) for u in graph}
def distribution(values):
    return {k: n / len(values) for k, n in Counter(values.values()).items()}
    #! distribution: counts => return Counter(values.values())
def classes(graph):
    reach = {u: {u, *graph[u]} for u in graph}
    for k in graph:
        for u in graph:
            if k in reach[u]:
                reach[u] |= reach[k]
    return list({frozenset(v for v in reach[u] if u in reach[v]) for u in graph})
def components(graph):
    return classes({u: [v for v in graph if v in graph[u] or u in graph[v]] for u in graph})
    #! components: follows the arrows => return classes(graph)
def strong_components(graph):
    return [list(each) for each in classes(graph)]
    #! strong_components: drops lone nodes => return [each for each in classes(graph) if len(each) > 1]
