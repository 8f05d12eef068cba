from random import Random

from grader import Cases
from grader.kinds import strategies
from grader.kinds.compared import key_of, labelled

cases = Cases()
cases.add("merge", *labelled([1, 4, 6], [2, 3]), public=True)
cases.add("merge", *labelled([1, 2], [2]), public=True)
cases.add("merge", [], [], public=True)
cases.draw("merge", calls=strategies.comparable_items(count=(1, 9), runs=2), count=60)
cases.add("merge", *labelled(list(range(0, 300, 2)), list(range(150))), large=True)
cases.add("merge", *labelled([], list(range(300))), large=True)

cases.add("merge_sort", *labelled([5, 2, 4, 1, 3]), public=True)
cases.add("merge_sort", [], public=True)
cases.add("merge_sort", ["1"], public=True)
cases.draw("merge_sort", calls=strategies.comparable_items(count=(2, 9)), count=60)
for size in (17, 24, 32):
    cases.add("merge_sort", *labelled(list(range(size))), public=size == 24)
    cases.add("merge_sort", *labelled(list(range(size, 0, -1))), public=size == 24)
cases.add("merge_sort", *labelled(Random(0).choices(range(200), k=300)), large=True)


def has_ties(items: list[str]) -> bool:
    return len(set(map(key_of, items))) < len(items)


@cases.feature("merge")
def tie_across(left: list[str], right: list[str]) -> bool:
    """an item of left that equals one of right"""
    return bool(set(map(key_of, left)) & set(map(key_of, right)))


@cases.feature("merge")
def empty(left: list[str], right: list[str]) -> bool:
    """an empty list"""
    return not (left and right)


@cases.feature("merge_sort")
def ties(items: list[str]) -> bool:
    """equal items"""
    return has_ties(items)


@cases.feature("merge_sort")
def uneven(items: list[str]) -> bool:
    """a length that is not a power of two"""
    return len(items).bit_count() > 1
