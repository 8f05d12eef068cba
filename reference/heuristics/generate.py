from random import Random

from grader import Cases
from grader.kinds import strategies
from grader.kinds.tiles import GOAL
from grader.runtime.inputs.tiles import Tiles, slides

CLASSIC = "misplaced manhattan"
EXAMPLE = (8, 1, 3, 4, 0, 2, 7, 6, 5)
Table = dict[Tiles, int]


def shuffled(random: Random) -> Tiles:
    return tuple(random.sample(GOAL, 9))


def scrambled(random: Random, state: Tiles, most: int) -> Tiles:
    before = state
    for _ in range(random.randint(0, most)):
        before, state = state, random.choice([each for each in slides(state) if each != before])
    return state


def pair(random: Random) -> tuple[Tiles, Tiles]:
    goal = random.choice([GOAL, tuple(range(9)), shuffled(random), shuffled(random)])
    return random.choice([shuffled(random), scrambled(random, goal, 8)]), goal


def rivals(random: Random, least: int, most: int) -> tuple[Table, Table, list[Tiles]]:
    """h1 is level with h2 or above it, but for perhaps one state."""
    states = list(dict.fromkeys(shuffled(random) for _ in range(random.randint(least, most))))
    h2 = {state: random.randint(1, 20) for state in states}
    leads = random.choice([[0], [0, 0, 1], [0, 2, 5], [1, 3]])
    h1 = {state: h2[state] + random.choice(leads) for state in states}
    if random.random() < 0.5:
        behind = random.choice([states[-1], random.choice(states)])
        h1[behind] = random.choice([0, h2[behind] - 1])
    return h1, h2, states


cases = Cases()
cases.add(CLASSIC, EXAMPLE, GOAL, public=True)
cases.add(CLASSIC, GOAL, GOAL, public=True)
cases.draw(CLASSIC, calls=strategies.built(pair), count=200)

cases.add("dominates", {}, {}, [], public=True)
cases.draw("dominates", calls=strategies.built(lambda random: rivals(random, 1, 4)), count=80)
cases.draw("dominates", calls=strategies.built(lambda random: rivals(random, 30, 30)), count=4)

cases.add("heuristic", GOAL, public=True)
cases.draw("heuristic", strategies.built(lambda random: scrambled(random, GOAL, 30)), count=150)
cases.add("heuristic", None, large=True, public=True)


@cases.feature(CLASSIC)
def other_goal(goal: Tiles) -> bool:
    """a goal other than (1, 2, 3, 4, 5, 6, 7, 8, 0)"""
    return goal != GOAL


@cases.feature(CLASSIC)
def blank_elsewhere(state: Tiles, goal: Tiles) -> bool:
    """the blank away from its square in the goal"""
    return state.index(0) != goal.index(0)


@cases.feature(CLASSIC)
def blank_in_place(state: Tiles, goal: Tiles) -> bool:
    """the blank on its square in the goal"""
    return state.index(0) == goal.index(0)


@cases.feature("dominates")
def tie(h1: Table, h2: Table) -> bool:
    """a state on which the two heuristics agree"""
    return any(h1[state] == h2[state] for state in h1)
