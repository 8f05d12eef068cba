"""pytest with Hypothesis: the same cases as explicit examples, then its usual hundred draws."""

import importlib
import sys

import assertions
import pytest
from graph import Graph
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from tree import tree

import reference


@st.composite
def graphs(draw):
    nodes = st.integers(0, draw(st.integers(0, 7)))
    edges = draw(st.lists(st.tuples(nodes, nodes, st.integers(0, 20)), max_size=20))
    return {u: [(v, w) for start, v, w in edges if start == u] for u in range(8)}, draw(nodes)


@st.composite
def path_trees(draw):
    edges, source = draw(graphs())
    return reference.dijkstra(Graph(edges), source)[1], source, draw(st.sampled_from(list(edges)))


items = st.lists(st.tuples(st.integers(1, 12), st.integers(0, 50)), max_size=8)
trees = st.recursive(st.integers(-9, 9), lambda below: st.lists(below, min_size=1, max_size=3))
STRATEGIES = {
    "knapsack": st.tuples(items, st.integers(0, 30)),
    "dijkstra": graphs(),
    "reconstruct_path": path_trees(),
    "minimax": st.tuples(trees),
    "alphabeta": st.tuples(trees),
}
SETTINGS = settings(
    database=None,
    deadline=None,
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)
BUILDERS = {"dijkstra": Graph, "minimax": tree, "alphabeta": tree}


def solved(name, args):
    trace = []
    first = BUILDERS[name](args[0], trace.append) if name in BUILDERS else args[0]
    return args, getattr(reference, name)(first, *args[1:]), trace


@pytest.mark.parametrize("name", assertions.CASES)
def test_function(name):
    sys.setrecursionlimit(10_000)
    module = importlib.import_module(assertions.EXERCISE)
    cases = assertions.CASES[name]

    # Frozen cases go by number, or Hypothesis would spend its time pretty-printing them.
    @SETTINGS
    @given(STRATEGIES[name])
    def check(drawn):
        case = cases[drawn] if isinstance(drawn, int) else solved(name, drawn)
        assertions.check_case(module, name, case)

    for number in reversed(range(len(cases))):
        check = example(number)(check)
    check()
