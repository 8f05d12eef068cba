"""Items to choose from."""

from random import Random

from hypothesis import strategies as st

from .basic import Span, built, numbers


def items(
    *, count: Span, capacity: Span, value: int = 10**18
) -> st.SearchStrategy[tuple[list[tuple[int, int]], int]]:
    """(items, capacity), with items that compete for the room."""

    def make(random: Random) -> tuple[list[tuple[int, int]], int]:
        size, room = random.randint(*count), random.randint(*capacity)
        heaviest = max(2, room * random.choice([1, 2, 3, 5]) // 4)
        worth, by_weight = numbers(random, value), random.random() < 0.3
        found: list[tuple[int, int]] = []
        for _ in range(size):
            weight = random.randint(1, heaviest)
            item = weight, min(value, 3 * weight + random.randint(0, 3)) if by_weight else worth()
            found.append(random.choice(found) if found and random.random() < 0.1 else item)
        return found, room

    return built(make)
