"""The three exercises' rules as an instructor would assert them. Every peer runs these."""

import math
import pickle
from pathlib import Path

from graph import Graph
from tree import tree

_PICKLED = Path(__file__).with_name("cases.pickle").read_bytes()
EXERCISE, CASES = pickle.loads(_PICKLED)
"""By function: (arguments, the reference's answer, its trace) for each case."""


def knapsack(function, args, expected, _trace):
    items, capacity = args
    given = list(items)
    value, chosen = function(given, capacity)
    assert given == items
    assert value == expected[0]
    assert len(set(chosen)) == len(chosen)
    assert all(0 <= index < len(items) for index in chosen)
    assert sum(items[index][0] for index in chosen) <= capacity
    assert sum(items[index][1] for index in chosen) == value


def dijkstra(function, args, expected, _trace):
    edges, source = args
    settled = []
    dist, prev = function(Graph(edges, settled.append), source)
    assert dist == expected[0]
    assert prev.keys() == edges.keys()
    for node, before in prev.items():
        if node == source or dist[node] == math.inf:
            assert before is None
        else:
            assert (node, dist[node] - dist[before]) in edges[before]
    rooted = {source}
    for node in prev:
        chain = []
        while node not in rooted and dist[node] < math.inf:
            chain.append(node)
            node = prev[node]
            assert len(chain) <= len(prev)
        rooted.update(chain)
    assert len(set(settled)) == len(settled)
    assert rooted <= set(settled)
    distances = [dist[node] for node in settled]
    assert distances == sorted(distances)


def reconstruct_path(function, args, expected, _trace):
    prev, source, target = args
    given = dict(prev)
    assert list(function(given, source, target)) == expected
    assert given == prev


def minimax(function, args, expected, _trace):
    assert function(tree(*args)) == expected


def alphabeta(function, args, expected, trace):
    evaluated = []
    assert tuple(function(tree(*args, evaluated.append))) == expected
    assert evaluated == trace


def check_case(module, name, case):
    globals()[name](getattr(module, name), *case)


def check_function(module, name):
    """Stops at the first failure, as a test does."""
    for case in CASES[name]:
        check_case(module, name, case)
