from random import Random

from grader import Cases
from grader.kinds import strategies

Items = list[tuple[int, int]]

cases = Cases()
cases.add("knapsack", [(3, 5), (2, 3), (2, 3)], 4, public=True)
cases.add("knapsack", [], 0, public=True)
cases.add("knapsack", [], 5)
cases.add("knapsack", [(10**18, 10**18), (2, 1)], 3)
cases.add("knapsack", [(1, 10**18 - i) for i in range(11)], 10)
# Value for weight is the same as a float, and yet one item is better.
cases.add("knapsack", [(2, 10**18 - 1), (2, 10**18), (2, 10**18 - 2)], 3)
cases.draw("knapsack", calls=strategies.items(count=(0, 4), capacity=(0, 8)), count=110)
cases.draw("knapsack", calls=strategies.items(count=(3, 8), capacity=(3, 16)), count=190)

# A right solution's time goes on cells, so each bound is reached with as few as can be.
for count, capacity, calls in [(14, 40, 2), (40, 20, 1), (5, 300, 1)]:
    sized = strategies.items(count=(count, count), capacity=(capacity, capacity))
    cases.draw("knapsack", calls=sized, count=calls, large=True)
cases.add("knapsack", [(10_000, 10), (4_999, 6), (5_001, 5)], 10_000, large=True)
cases.add(
    "knapsack", [(1 + i % 2, i * 37 % 101 + i) for i in range(299)] + [(1, 999)], 4, large=True
)
cases.add("knapsack", [(1, 10**18 - i) for i in range(34)], 33, large=True)
cases.add("knapsack", [], 10_000, large=True)


@cases.growth("knapsack", grows="items", size=18)
def more_items(size: int, random: Random) -> tuple[Items, int]:
    # Values follow weights, so that no bound prunes the search and every cell is reached.
    weights = [2 * random.randint(1, 4) for _ in range(size)]
    return [(weight, 1000 * weight + random.randint(0, 9)) for weight in weights], 15


@cases.growth("knapsack", grows="units of capacity", size=20)
def more_room(size: int, random: Random) -> tuple[Items, int]:
    weights = [random.randint(size // 20, size // 3) for _ in range(14)]
    return [(weight, 1000 * weight + random.randint(0, 9)) for weight in weights], size


@cases.feature("knapsack")
def repeats(items: Items) -> bool:
    """the same (weight, value) pair twice"""
    return len(set(items)) < len(items)


@cases.feature("knapsack")
def exact_fit(items: Items, capacity: int, expected: tuple[int, set[int]]) -> bool:
    """a best selection that fills the knapsack exactly"""
    return capacity > 0 and sum(items[i][0] for i in expected[1]) == capacity


@cases.feature("knapsack")
def too_heavy(items: Items, capacity: int) -> bool:
    """an item heavier than the capacity"""
    return any(weight > capacity for weight, _ in items)


@cases.feature("knapsack")
def worthless(items: Items) -> bool:
    """an item of value 0"""
    return any(value == 0 for _, value in items)


@cases.feature("knapsack")
def huge(expected: tuple[int, set[int]]) -> bool:
    """a best total above 2**53"""
    return expected[0] > 2**53


@cases.feature("knapsack")
def no_items(items: Items) -> bool:
    """no items"""
    return not items


@cases.feature("knapsack")
def no_room(capacity: int) -> bool:
    """a capacity of 0"""
    return capacity == 0
