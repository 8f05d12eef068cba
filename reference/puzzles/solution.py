from collections import deque
from itertools import product

State = tuple[int, int, str]

GOAL = (0, 0, "R")
OTHER = {"H": "T", "T": "H", "L": "R", "R": "L"}


def flipped(state: str) -> list[str]:
    return [state[:i] + OTHER[face] + state[i + 1 :] for i, face in enumerate(state)]


def coin_space(coins: int) -> dict[str, set[str]]:
    return {state: set(flipped(state)) for state in map("".join, product("HT", repeat=coins))}


def coin_plan(start: str, flips: int) -> list[str] | None:
    plans = {start: [start]}
    for _ in range(flips):
        plans = {after: [*plan, after] for end, plan in plans.items() for after in flipped(end)}
    return plans.get("H" * len(start)) or plans.get("T" * len(start))


def is_safe(missionaries: int, cannibals: int) -> bool:
    return missionaries == 0 or missionaries >= cannibals


def crossings(state: State, missionaries: int, cannibals: int, boat: int) -> set[State]:
    m, c, side = state
    change = -1 if side == "L" else 1
    found = set()
    for m_aboard, c_aboard in product(range(boat + 1), repeat=2):
        left = m + change * m_aboard, c + change * c_aboard
        right = missionaries - left[0], cannibals - left[1]
        possible = 1 <= m_aboard + c_aboard <= boat and min(left + right) >= 0
        if possible and is_safe(*left) and is_safe(*right):
            found.add((*left, OTHER[side]))
    return found


def shortest_plans(missionaries: int, cannibals: int, boat: int) -> dict[State, list[State]]:
    """Breadth-first search of the whole space."""
    start = missionaries, cannibals, "L"
    plans, frontier = {start: [start]}, deque([start])
    while frontier:
        state = frontier.popleft()
        for after in sorted(crossings(state, missionaries, cannibals, boat)):
            if after not in plans:
                plans[after] = [*plans[state], after]
                frontier.append(after)
    return plans


def river_space(missionaries: int, cannibals: int, boat: int) -> set[State]:
    return set(shortest_plans(missionaries, cannibals, boat))


def river_plan(missionaries: int, cannibals: int, boat: int) -> list[State] | None:
    return shortest_plans(missionaries, cannibals, boat).get(GOAL)
