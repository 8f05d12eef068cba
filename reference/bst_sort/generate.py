from random import Random

from grader import Cases
from grader.kinds import strategies
from grader.kinds.compared import key_of, labelled
from grader.kinds.strategies.sorting import sort_keys

from .solution import Tree, build_tree

SORTERS = "build_tree bst_sort"

cases = Cases()
for keys in ([], [1, 1], [2, 3, 1], [4, 2, 5, 1, 3]):
    cases.add(SORTERS, *labelled(keys), public=True)
cases.draw(SORTERS, calls=strategies.comparable_items(count=(1, 8)), count=45)
cases.add("bst_sort", *labelled(list(range(50))), large=True)
cases.add("bst_sort", *labelled(list(range(20, 0, -1))), large=True)
cases.add("build_tree", *labelled([7] * 28), large=True)
cases.add(SORTERS, *labelled(Random(0).choices(range(60), k=50)), large=True)


def a_tree(random: Random) -> Tree:
    return build_tree(sort_keys(random, random.randint(1, 9)))


cases.add("in_order", None, public=True)
cases.add("in_order", build_tree([2, 0, 3]), public=True)
cases.draw("in_order", strategies.built(a_tree), count=50)
cases.add("in_order", build_tree(list(range(-25, 25))), large=True)
cases.add("in_order", build_tree(list(range(25, -25, -1))), large=True)


@cases.feature(SORTERS)
def ties(items: list[str]) -> bool:
    """equal items"""
    return len(set(map(key_of, items))) < len(items)


@cases.feature("in_order")
def zero(expected: list[int]) -> bool:
    """an item that is 0"""
    return 0 in expected
