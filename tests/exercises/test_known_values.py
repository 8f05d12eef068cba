"""The references give the values that textbooks print."""

import collections

import pytest

from grader.questions import reference
from grader.runtime.inputs.problem import estimates, search_problem
from grader.runtime.inputs.tiles import slides

# Russell and Norvig's map of Romania, and their straight-line distances to Bucharest.
ROADS = """Arad Zerind 75, Arad Sibiu 140, Arad Timisoara 118, Zerind Oradea 71, Oradea Sibiu 151,
Timisoara Lugoj 111, Lugoj Mehadia 70, Mehadia Drobeta 75, Drobeta Craiova 120, Craiova Rimnicu 146,
Craiova Pitesti 138, Sibiu Fagaras 99, Sibiu Rimnicu 80, Rimnicu Pitesti 97, Fagaras Bucharest 211,
Pitesti Bucharest 101, Bucharest Giurgiu 90, Bucharest Urziceni 85, Urziceni Hirsova 98,
Hirsova Eforie 86, Urziceni Vaslui 142, Vaslui Iasi 92, Iasi Neamt 87"""
STRAIGHT = """Arad 366, Bucharest 0, Craiova 160, Drobeta 242, Eforie 161, Fagaras 176, Giurgiu 77,
Hirsova 151, Iasi 226, Lugoj 244, Mehadia 241, Neamt 234, Oradea 380, Pitesti 100, Rimnicu 193,
Sibiu 253, Timisoara 329, Urziceni 80, Vaslui 199, Zerind 374"""


def rows(text):
    return [(*names, int(number)) for *names, number in map(str.split, text.split(","))]


def test_bfs_on_a_binary_tree_expands_7_nodes_and_generates_15():
    edges = {n: {2 * n: 1, 2 * n + 1: 1} for n in range(1, 16)}
    expanded = []
    problem = search_problem({"edges": edges, "start": 1, "goals": [15]}, expanded.append)
    assert reference("maze").bfs(problem) == ["to 3", "to 7", "to 15"]
    assert len(expanded) == 7
    assert len({1}.union(*map(edges.get, expanded))) == 15


def test_ucs_passes_over_the_first_path_to_the_goal():
    edges = {"S": {"A": 1, "B": 5, "C": 15}, "A": {"G": 10}, "B": {"G": 5}, "C": {"G": 5}, "G": {}}
    problem = search_problem({"edges": edges, "start": "S", "goals": ["G"]})
    assert reference("ucs").ucs(problem) == (["S", "B", "G"], 10)


def test_from_arad_to_bucharest():
    edges = collections.defaultdict(dict)
    for u, v, length in rows(ROADS):
        edges[u][v] = edges[v][u] = length
    problem = search_problem({"edges": edges, "start": "Arad", "goals": ["Bucharest"]})
    h, solution = estimates(dict(rows(STRAIGHT))), reference("astar")
    assert solution.astar(problem, h) == (["Arad", "Sibiu", "Rimnicu", "Pitesti", "Bucharest"], 418)
    assert solution.greedy(problem, h) == (["Arad", "Sibiu", "Fagaras", "Bucharest"], 450)


def test_the_8_puzzle_has_181_440_states_and_the_hardest_needs_31_moves():
    moves = {(1, 2, 3, 4, 5, 6, 7, 8, 0): 0}
    for state in (queue := list(moves)):
        for successor in slides(state):
            if successor not in moves:
                moves[successor] = moves[state] + 1
                queue.append(successor)
    assert (len(moves), max(moves.values())) == (181_440, 31)
    heuristic = reference("heuristics").heuristic
    assert all(heuristic(state) <= moves[state] for state in queue[::97])


def test_the_coins_and_the_river():
    puzzles = reference("puzzles")
    assert len(puzzles.coin_space(3)) == 8
    assert len(puzzles.coin_plan("HHT", 3)) - 1 == 3
    assert len(puzzles.river_plan(3, 3, 2)) - 1 == 11
    space = puzzles.river_space(3, 3, 2)
    assert len(space) == 16
    assert [s for s in space if (0, 1, "L") in puzzles.crossings(s, 3, 3, 2)] == [(0, 0, "R")]


def test_degree_and_strength():
    graph, measures = (
        {"A": {"B": 5, "C": 2}, "B": {"C": 3}, "C": {"D": 6}, "D": {}},
        reference("representations"),
    )
    assert measures.degrees(graph, "all")["C"] == 3
    assert [measures.strengths(graph, mode)["C"] for mode in ("all", "in", "out")] == [11, 5, 6]


def test_a_minimum_spanning_tree_of_weight_14():
    edges = rows("G F 1, C A 2, C D 2, G E 2, C B 3, C E 4, F C 7, C G 15")
    assert sum(edge[2] for edge in reference("kruskal").kruskal(list("ABCDEFG"), edges)) == 14


def test_two_steps_of_pagerank():
    web = {"A": ["B", "C", "D"], "B": ["C", "D"], "C": ["A"], "D": ["A", "C"]}
    ranks = dict.fromkeys(web, 1)
    for due in [(3 / 2, 1 / 3, 4 / 3, 5 / 6), (7 / 4, 1 / 2, 13 / 12, 2 / 3)]:
        ranks = reference("pagerank").step(web, ranks, 1.0)
        assert [ranks[page] for page in "ABCD"] == pytest.approx(due)


@pytest.mark.parametrize(("discs", "unused"), [(3, [2, 3, 1, 2, 3, 1, 2]), (4, [3, 2, 1] * 5)])
def test_the_unused_peg(discs, unused):
    hanoi = reference("hanoi")
    for moves in (hanoi.hanoi(discs, 1, 3), hanoi.hanoi_iterative(discs, 1, 3, 1000)):
        assert [6 - source - target for source, target in moves] == unused


def test_a_4_by_4_board_has_no_knight_s_tour():
    assert not any(reference("knight").tour(4, 4, divmod(square, 4)) for square in range(16))
