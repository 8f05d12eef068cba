from grader import Mistakes

mistakes = Mistakes()
MEASURES = "degrees strengths"
CELLS = "for v in graph] for u in graph]"

mistakes.edit(
    "to_matrix",
    "swaps rows and columns",
    {"graph[u].get(v, 0)": "graph[v].get(u, 0)"},
    hint="A row holds the edges that leave its node.",
)
mistakes.edit(
    "to_matrix",
    "orders the nodes by label",
    {CELLS: "for v in sorted(graph)] for u in sorted(graph)]"},
    hint="Rows and columns follow the order of the dict's keys, whatever the labels are.",
)
mistakes.edit(
    "to_matrix",
    "writes 1 for every edge",
    {"graph[u].get(v, 0)": "int(v in graph[u])"},
    hint="The graph is weighted, so a cell holds its edge's weight.",
)
mistakes.edit(
    "to_matrix",
    "shares one list among all the rows",
    {
        f"[[graph[u].get(v, 0) {CELLS}": "[[([0] + [out[v] for out in graph.values() if v in out])"
        "[-1] for v in graph]] * len(graph)"
    },
    hint="`[row] * n` repeats the same list, so a change to one row shows in all of them.",
)
mistakes.edit(
    "to_lists",
    "drops edges of negative weight",
    {"matrix[i][j] != 0": "matrix[i][j] > 0"},
    hint="Only 0 means that there is no edge.",
)
mistakes.edit(
    "to_lists",
    "lists the missing edges too",
    {" if matrix[i][j] != 0": ""},
    hint="A 0 in the matrix is not an edge of weight 0. It is no edge at all.",
)
mistakes.edit(
    "to_lists",
    "leaves out nodes that no edge leaves",
    {"for i, u in enumerate(nodes)": "for i, u in enumerate(nodes) if any(matrix[i])"},
    hint="Every node is a key, even if its dict of neighbours is empty.",
)
mistakes.edit(
    MEASURES,
    "swaps in and out",
    {'("out", "all")': '("all", "in")', '("in", "all")': '("all", "out")'},
    hint="graph[u] holds the edges that leave u.",
)
mistakes.edit(
    MEASURES,
    'counts only outgoing edges for "all"',
    {'("in", "all")': '("in",)'},
    hint="Each edge is stored once, at the node that it leaves. It touches its other end too.",
)
mistakes.edit(
    MEASURES,
    "follows another textbook's convention: it counts a self-loop once",
    {'mode in ("in", "all")': 'mode == "in" or (mode == "all" and u != v)'},
    hint='Here "all" is "in" plus "out", and an edge from a node to itself is both.',
)
mistakes.edit(
    "distribution",
    "returns counts and not fractions",
    {"count / len(values)": "count"},
    hint="The fractions of a distribution add up to 1.",
)
mistakes.edit(
    "distribution",
    "divides by the number of different values",
    {"count / len(values)": "count / len(counts)"},
    hint="Each entry is a fraction of the nodes.",
)
mistakes.edit(
    "components",
    "follows edges only along their arrows",
    {"graph[node] | backwards[node]": "graph[node]"},
    hint="Two nodes that both point to a third are joined too. graph[u] has only half of u's "
    "edges.",
)
mistakes.edit(
    "components",
    "leaves out nodes that have no edges",
    {"(both_ways, list(graph))": "(both_ways, [node for node in graph if both_ways[node]])"},
    hint="A node on its own is a component of one.",
)
mistakes.edit(
    "strong_components",
    "does not reverse the graph for its second search",
    {"(reverse(graph), order": "(graph, order"},
    hint="Along the arrows, a search finds all that a node can reach. Which can reach it back?",
)
mistakes.edit(
    "strong_components",
    "starts its second search from the node that finished first",
    {"order[::-1]": "order"},
    hint="The second search must not leak into another component. Which end of the order is safe?",
)
mistakes.edit(
    "strong_components",
    "orders nodes by when they are entered and not finished",
    {
        "        finished.append(node)\n": "",
        "        seen.add(node)\n": "        seen.add(node)\n        finished.append(node)\n",
    },
    hint="Record a node only once everything below it has been searched.",
)
mistakes.edit(
    "strong_components",
    "ignores the direction of edges",
    {"[set(tree) for tree in depth_first_trees(reverse(graph), order[::-1])]": "components(graph)"},
    hint="In a strong component there is a way there and a way back, both along the arrows.",
)
mistakes.edit(
    "strong_components",
    "leaves out components of one node",
    {"order[::-1])]": "order[::-1]) if len(tree) > 1]"},
    hint="A node that is on no cycle still forms a component by itself.",
)
