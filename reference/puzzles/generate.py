from itertools import product

from hypothesis import strategies as st

from grader import Cases
from grader.kinds.puzzles import ACROSS, Bank, River

SEARCHES = "river_space river_plan"
RIVERS = [
    river
    for river in map(River._make, product(range(9), range(9), range(1, 6)))
    if river.missionaries + river.cannibals and not river.fault_in_state(river.start)
]


def situations(rivers: list[River]) -> st.SearchStrategy[tuple[Bank, int, int, int]]:
    calls = [
        (state, *river)
        for river in rivers
        for state in product(range(river.missionaries + 1), range(river.cannibals + 1), "LR")
        if not river.fault_in_state(state)
    ]
    return st.sampled_from(calls)


cases = Cases()
for coins in range(1, 6):
    cases.add("coin_space", coins, public=coins <= 3)
    for start, flips in product(map("".join, product("HT", repeat=coins)), range(6)):
        if coins < 5 or flips < 3 or start.startswith("HTT"):
            cases.add("coin_plan", start, flips, public=coins in (2, 3))

for state in [(3, 3, "L"), ACROSS, (0, 0, "L"), (3, 3, "R")]:
    cases.add("crossings", state, 3, 3, 2, public=True)
cases.add("crossings", (8, 8, "L"), 8, 8, 5)
cases.draw("crossings", calls=situations([each for each in RIVERS if max(each) <= 4]), count=250)
cases.draw("crossings", calls=situations(RIVERS), count=100)

for river in RIVERS:
    if max(river[:2]) <= 5 or river.missionaries == river.cannibals:
        cases.add(SEARCHES, *river, public=max(river) <= 4)
for sizes in [(0, 8, 2), (8, 0, 3), (8, 7, 2), (8, 6, 3), (8, 4, 5), (7, 6, 4)]:
    cases.add(SEARCHES, *sizes)


@cases.feature("coin_plan")
def spare_flips(start: str, flips: int) -> bool:
    """more flips than are needed"""
    return flips > min(start.count("H"), start.count("T"))


@cases.feature("coin_plan river_plan")
def no_plan(expected: object) -> bool:
    """no possible plan"""
    return expected is None


@cases.feature("crossings")
def returning(state: Bank) -> bool:
    """the boat on the right bank"""
    return state[2] == "R"


@cases.feature(f"crossings {SEARCHES}")
def unequal(missionaries: int, cannibals: int) -> bool:
    """unequal numbers of missionaries and cannibals"""
    return missionaries != cannibals


@cases.feature(f"crossings {SEARCHES}")
def big_boat(boat: int) -> bool:
    """a boat for three or more"""
    return boat >= 3
