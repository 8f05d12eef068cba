from typing import Any

from grader import Cases
from grader.kinds import strategies
from grader.kinds.tree import depths, leaves

BOTH = "minimax alphabeta"
LIMIT = 10**12

cases = Cases()
cases.add("minimax", [[3, 5], [2, 9]], public=True)
cases.add("alphabeta", [[3, 5], [2, [9, 4], 7]], public=True)
cases.add("alphabeta", [[3, 5], [3, 9]], public=True)
cases.add(BOTH, -7, public=True)
for root in (0, 4, LIMIT, -LIMIT, [0], [[-1]], [[[2]]]):
    cases.add(BOTH, root)
for edge in (LIMIT, -LIMIT):
    # A window that only just holds the values closes too early on these.
    for root in ([edge, edge], [[edge, edge]], [[edge], [edge, 0]], [[[edge, edge], edge], 1]):
        cases.add(BOTH, root)
for sign in (1, -1):
    for tie in (0, 1, 1000, LIMIT - 1):
        # A tie with a bound from three levels up, for each player.
        deep = [sign * tie, [[[sign * tie, 5 * sign], -3 * sign], 2 * sign]]
        cases.add("alphabeta", deep if sign > 0 else [deep])

cases.draw("minimax", strategies.game_trees(leaves=(2, 10)), count=90)
cases.draw("alphabeta", strategies.game_trees(leaves=(2, 7), depth=4), count=70)
cases.draw("alphabeta", strategies.game_trees(leaves=(7, 18), depth=7), count=150)
cases.draw("alphabeta", strategies.game_trees(leaves=(30, 50), depth=12), count=8, large=True)
cases.draw("minimax", strategies.game_trees(leaves=(30, 50), depth=12), count=3, large=True)


def buried(root: Any, levels: int) -> Any:
    """`root` that far down. Now and then a player has another move, which is worse."""
    for level in reversed(range(levels)):
        worse = (1000 - level) * (1 if level % 2 else -1)
        root = [worse, root] if level % 25 == 0 else [root, worse] if level % 37 == 0 else [root]
    return root


cases.add(BOTH, buried([[3, 5], [2, 9, 4], [6, 7]], 298), large=True)
# The last of many children decides, and long runs of them are both searched and skipped.
cases.add("minimax", [*range(-299, 0), [*range(70, 6, -1)]], large=True)
cases.add("alphabeta", [[*range(306, 6, -1)], [9, 2, *range(270)], *range(-60, 9)], large=True)


def walk(root: Any) -> list[list[Any]]:
    """Every node that is not a leaf."""
    return [root, *(n for child in root for n in walk(child))] if isinstance(root, list) else []


@cases.feature(BOTH)
def bare_root(root: Any) -> bool:
    """a root that is itself a leaf"""
    return not isinstance(root, list)


@cases.feature(BOTH)
def uneven(root: Any) -> bool:
    """leaves at different depths"""
    return len(set(depths(root))) > 1


@cases.feature(BOTH)
def deep_leaf(root: Any) -> bool:
    """a leaf at depth 5 or more"""
    return max(depths(root)) >= 5


@cases.feature(BOTH)
def only_child(root: Any) -> bool:
    """a node with one child"""
    return any(len(node) == 1 for node in walk(root))


@cases.feature(BOTH)
def wide(root: Any) -> bool:
    """a node with more than two children"""
    return any(len(node) > 2 for node in walk(root))


@cases.feature(BOTH)
def zero(root: Any) -> bool:
    """a leaf worth 0"""
    return 0 in leaves(root)


@cases.feature(BOTH)
def negative(root: Any) -> bool:
    """a negative leaf"""
    return min(leaves(root)) < 0


@cases.feature(BOTH)
def huge(root: Any) -> bool:
    """a leaf beyond ±1,000,000"""
    return max(map(abs, leaves(root))) > 10**6


@cases.feature(BOTH)
def extreme(root: Any) -> bool:
    """a leaf worth exactly ±10**12"""
    return LIMIT in map(abs, leaves(root))


@cases.feature("alphabeta")
def ties(root: Any) -> bool:
    """two leaves of equal value"""
    return len(set(leaves(root))) < len(leaves(root))


@cases.feature("alphabeta")
def skipped_subtree(root: Any, expected: tuple[int, int, int]) -> bool:
    """a skipped child with several leaves below it"""
    return expected[1] + expected[2] < len(leaves(root))


@cases.feature("alphabeta")
def several_skipped(expected: tuple[int, int, int]) -> bool:
    """more than one child to skip"""
    return expected[2] > 1
