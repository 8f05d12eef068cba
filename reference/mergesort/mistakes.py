from typing import Any

from grader import Mistakes

from .solution import merge

mistakes = Mistakes()
BOTH = "merge merge_sort"
TAIL = "merged + left[i:] + right[j:]"

mistakes.edit(
    BOTH,
    "takes the right item on a tie",
    {"left[i] <= right[j]": "left[i] < right[j]"},
    hint="When the two front items are equal, which of them came first in the input?",
)
mistakes.edit(
    BOTH,
    "drops the items that remain when one list is used up",
    {TAIL: "merged"},
    hint="The loop ends as soon as either list is empty. What is still in the other?",
)
mistakes.edit(
    BOTH,
    "drops what remains of the right list",
    {TAIL: "merged + left[i:]"},
    hint="Either list may be the one with items left over.",
)
mistakes.edit(
    BOTH,
    "drops what remains of the left list",
    {TAIL: "merged + right[j:]"},
    hint="Either list may be the one with items left over.",
)
ON_A_TIE = "        if left[i] <= right[j]:\n"
mistakes.edit(
    BOTH,
    "keeps only one of two equal items",
    {
        ON_A_TIE: "        if left[i] == right[j]:\n            j += 1\n"
        "        elif left[i] < right[j]:\n"
    },
    hint="Equal items are still different items, and each has a place in the result.",
)
mistakes.edit(
    BOTH,
    "places both front items on a tie",
    {
        ON_A_TIE: "        if left[i] == right[j]:\n"
        "            merged += [left[i], right[j]]\n"
        "            i, j = i + 1, j + 1\n"
        "        elif left[i] < right[j]:\n"
    },
    hint="The left list may hold another equal item, and that one must go before the right's.",
)
mistakes.edit(
    BOTH,
    "takes the larger front item",
    {"left[i] <= right[j]": "left[i] >= right[j]"},
    hint="The result runs from the smallest item up. Check the direction of your comparison.",
)
mistakes.edit(
    "merge",
    "removes items from the lists that it was given",
    {
        "left[i])\n            i += 1": "left.pop(0))",
        "right[j])\n            j += 1": "right.pop(0))",
    },
    hint="pop changes the caller's list. Keep a position in each list, or work on copies.",
)
mistakes.edit(
    "merge_sort",
    "loses the middle item when it splits",
    {"items[middle:]": "items[middle + 1 :]"},
    hint="A slice stops before its end. Is every position in exactly one half?",
)
mistakes.edit(
    "merge_sort",
    "merges halves that it has not sorted",
    {"merge_sort(items[:middle]), merge_sort(items[middle:])": "items[:middle], items[middle:]"},
    hint="merge needs sorted lists. Do you use what the recursive calls return?",
)
mistakes.edit(
    "merge_sort",
    "takes a list of two items to be sorted",
    {"len(items) <= 1": "len(items) <= 2"},
    hint="Which lists are sorted whatever they hold?",
)
mistakes.edit(
    "merge_sort",
    "has no base case for an empty list",
    {"len(items) <= 1": "len(items) == 1"},
    hint="Both halves of an empty list are empty, so splitting it never ends.",
)
mistakes.edit(
    "merge_sort",
    "splits off one item at a time",
    {"len(items) // 2": "1"},
    hint="That makes n levels of merging. Runs of about equal length need only log n.",
)
mistakes.edit(
    "merge_sort",
    "splits into even and odd positions",
    {"items[:middle]": "items[::2]", "items[middle:]": "items[1::2]"},
    hint="A merge keeps equal items in order only if one run lay wholly before the other.",
)


@mistakes.variant(
    "merge_sort",
    "is an insertion sort",
    hint="It moves one item at a time into place. Merge sort combines whole sorted runs.",
)
def by_insertion(items: list[Any]) -> list[Any]:
    done: list[Any] = []
    for item in items:
        place = len(done)
        while place and item < done[place - 1]:
            place -= 1
        done.insert(place, item)
    return done


@mistakes.variant(
    "merge_sort",
    "loses a run that has no partner",
    hint="A pass over an odd number of runs leaves one over. It is needed in the next pass.",
)
def pairs_only(items: list[Any]) -> list[Any]:
    runs = [[item] for item in items]
    while len(runs) > 1:
        runs = [merge(runs[i], runs[i + 1]) for i in range(0, len(runs) - 1, 2)]
    return runs[0] if runs else []
