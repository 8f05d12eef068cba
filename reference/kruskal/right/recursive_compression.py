from operator import itemgetter


def kruskal(nodes, edges):
    number = {node: i for i, node in enumerate(nodes)}
    boss = list(range(len(nodes)))

    def find(i):
        if boss[i] != i:
            boss[i] = find(boss[i])
        return boss[i]

    def joins(edge):
        a, b = find(number[edge[0]]), find(number[edge[1]])
        boss[b] = a
        return a != b

    return tuple(filter(joins, sorted(set(edges), key=itemgetter(2, 1, 0))))
