"""The references agree with networkx on seeded random graphs."""

import math
import random

import networkx as nx
import numpy as np
import pytest

from grader.questions import reference
from grader.runtime.inputs.graph import Graph
from grader.runtime.inputs.problem import estimates, search_problem


def graphs(least=0, *, acyclic=False):
    """With nodes from 0, and weights from `least` to 9."""
    chance = random.Random(0)
    for _ in range(300):
        graph = nx.empty_graph(size := chance.randint(1, 9), nx.DiGraph)
        for _ in range(chance.randint(0, 3 * size)):
            u, v = chance.randrange(size), chance.randrange(size)
            if u < v or not acyclic:
                graph.add_edge(u, v, weight=chance.randint(least, 9))
        yield graph


def lists(graph):
    return nx.to_dict_of_lists(graph)


def costs(graph):
    return {u: {v: edge["weight"] for v, edge in graph[u].items()} for u in graph}


def pairs(graph):
    return {u: list(out.items()) for u, out in costs(graph).items()}


def everywhere(graph, distances):
    return dict.fromkeys(graph, math.inf) | distances


def as_sets(groups):
    return set(map(frozenset, groups))


def test_traversal():
    traversal = reference("traversal")
    for graph in graphs():
        assert traversal.bfs(lists(graph), 0) == [0, *(v for _, v in nx.bfs_edges(graph, 0))]
        assert traversal.dfs(lists(graph), 0) == list(nx.dfs_preorder_nodes(graph, 0))


def test_dijkstra():
    for graph in graphs():
        dist, _ = reference("dijkstra").dijkstra(Graph(pairs(graph)), 0)
        assert dist == everywhere(graph, nx.single_source_dijkstra_path_length(graph, 0))


def test_admissibility():
    for graph in graphs():
        true, h = (
            nx.single_source_dijkstra_path_length(graph.reverse(), 0),
            {n: 2 * n for n in graph},
        )
        due = {node for node in true if h[node] > true[node]}
        assert reference("admissibility").overestimated(costs(graph), {0}, h) == due


def test_the_searches():
    chance = random.Random(0)
    for graph in graphs():
        goal = len(graph) - 1
        problem = search_problem({"edges": costs(graph), "start": 0, "goals": [goal]})
        true = nx.single_source_dijkstra_path_length(graph.reverse(), goal)
        h = estimates({node: chance.randint(0, true.get(node, 50)) for node in graph})
        hops = nx.single_source_shortest_path_length(graph, 0).get(goal)
        for found in (reference("ucs").ucs(problem), reference("astar").astar(problem, h)):
            assert (found and found[1]) == true.get(0)
            assert not found or nx.path_weight(graph, found[0], "weight") == found[1]
        for search in (reference("maze").bfs, reference("deepening").iterative_deepening):
            actions = search(problem)
            assert (None if actions is None else len(actions)) == hops


def test_representations():
    ours = reference("representations")
    for graph in graphs(least=1):
        edges = costs(graph)
        assert ours.to_matrix(edges) == nx.to_numpy_array(graph).tolist()
        for mode, view in {
            "in": graph.in_degree,
            "out": graph.out_degree,
            "all": graph.degree,
        }.items():
            assert ours.degrees(edges, mode) == dict(view)
            assert ours.strengths(edges, mode) == dict(view(weight="weight"))
        assert as_sets(ours.components(edges)) == as_sets(nx.weakly_connected_components(graph))
        strong = nx.strongly_connected_components(graph)
        assert as_sets(ours.strong_components(edges)) == as_sets(strong)


def test_toposort():
    for graph in [*graphs(), *graphs(acyclic=True)]:
        order = reference("toposort").toposort(lists(graph))
        assert (order is not None) == nx.is_directed_acyclic_graph(graph)
        if order:
            assert sorted(order) == list(graph)
            assert all(order.index(u) < order.index(v) for u, v in graph.edges)


def test_kruskal():
    for graph in graphs(least=-9):
        edges, undirected = list(graph.edges(data="weight")), nx.MultiGraph()
        undirected.add_weighted_edges_from(edges)
        due = sorted(w for *_, w in nx.minimum_spanning_tree(undirected).edges(data="weight"))
        assert [w for *_, w in reference("kruskal").kruskal(list(graph), edges)] == due


def test_pagerank():
    for graph in graphs():
        matrix = nx.google_matrix(graph, alpha=0.85, weight=None)
        due = dict(enumerate(np.linalg.matrix_power(matrix, 256)[0]))
        assert reference("pagerank").pagerank(lists(graph), 0.85) == pytest.approx(due, abs=1e-6)


def test_dag_paths():
    ours = reference("dag_paths")
    for graph in graphs(least=-9, acyclic=True):
        due, last = nx.single_source_bellman_ford_path_length(graph, 0), len(graph) - 1
        assert ours.dag_distance(Graph(pairs(graph)), 0, last) == due.get(last, math.inf)
    for graph in graphs(least=-3):
        reached = graph.subgraph({0, *nx.descendants(graph, 0)}).copy()
        due = None
        if not nx.negative_edge_cycle(reached):
            due = everywhere(graph, nx.single_source_bellman_ford_path_length(reached, 0))
        assert ours.distances(pairs(graph), 0) == due
