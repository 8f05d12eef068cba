def kruskal(nodes, edges):
    group, taken = {u: [u] for u in nodes}, []
    for u, v, w in sorted(edges[::-1], key=lambda e: e[2]):
        #! kruskal: sorts by the ends => for u, v, w in sorted(edges):
        #! kruskal: sorts by size => for u, v, w in sorted(edges, key=lambda e: abs(e[2])):
        #! kruskal: sorts the caller's list => for u, v, w in edges.sort(key=lambda e: e[2]) or edges:
        small, big = sorted((group[u], group[v]), key=len)
        if small is not big:
            #! kruskal: needs one end to be new => if small is not big and len(small) == 1:
            big += small
            for x in small:
                #~ kruskal: relabels every node => for x in [y for y in nodes if group[y] is small]:
                group[x] = big
            taken.append([v, u, w])
    return taken
    #! kruskal: nothing for a forest => return taken if len(taken) == len(nodes) - 1 else []
