from random import Random
from typing import Any

from grader import Cases
from grader.kinds import strategies
from grader.kinds.strategies import problems

EXAMPLE = {"A": {"B": 1, "C": 1}, "B": {"D": 1}, "C": {"G": 1}, "D": {}, "G": {}}
BINARY_TREE = {n: {2 * n: 1, 2 * n + 1: 1} if n < 8 else {} for n in range(1, 16)}


def questioned(random: Random, height: int, width: int) -> tuple[Any, ...]:
    """A maze, and calls of each method in any order. They favour the corners, start and goals."""
    cells = [(row, column) for row in range(height) for column in range(width)]
    characters = random.choice(["...#", "..##", "....##23456789"])
    grid = {cell: random.choice(characters) for cell in cells}
    start, *goals = random.sample(cells, min(len(cells), random.choice([2, 2, 3, 4])))
    grid |= {start: "S"} | dict.fromkeys(goals, "G")
    open_cells = [cell for cell in cells if grid[cell] != "#"]
    asked = [start, goals[-1], open_cells[0], open_cells[-1], *random.choices(open_cells, k=2)]
    operations: list[tuple[Any, ...]] = [("initial_state",)]
    for row, column in dict.fromkeys(asked):
        beside = (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)
        moves = [move for move, cell in zip("RDLU", beside, strict=True) if cell in open_cells]
        operations += [("is_goal", (row, column)), ("actions", (row, column))]
        for method in ("result", "cost") if moves else ():
            operations.append((method, (row, column), random.choice(moves)))
    random.shuffle(operations)
    rows = ["".join(grid[row, column] for column in range(width)) for row in range(height)]
    return (rows,), operations


def small_maze(random: Random) -> tuple[Any, ...]:
    return questioned(random, *random.sample([random.randint(1, 4), random.randint(2, 5)], 2))


def small_grid(random: Random) -> problems.Problem:
    return problems.grid_problem(random, random.randint(1, 4), random.randint(2, 5), dearest=3)


cases = Cases()
cases.draw("Maze", calls=strategies.built(small_maze), count=80)
for shape in [(30, 30), (1, 30), (30, 1)]:
    cases.add("Maze", *questioned(Random(0), *shape))

cases.add("bfs", problems.posed(EXAMPLE, "A", "G"), public=True)
cases.add("bfs", problems.posed(BINARY_TREE, 1, 15), public=True)
cases.draw("bfs", strategies.built(small_grid), count=100)
cases.draw("bfs", strategies.built(problems.small_problem), count=600)
cases.add("bfs", problems.corridor(Random(0), 301), large=True)
cases.draw("bfs", strategies.built(lambda r: problems.grid_problem(r, 12, 12)), count=2, large=True)
cases.growth("bfs", grows="states", size=125)(problems.wide_problem)
for feature in problems.FEATURES:
    cases.feature("bfs")(feature)


@cases.feature("Maze")
def oblong(arguments: tuple[list[str]]) -> bool:
    """a maze that is not square"""
    return len(arguments[0]) != len(arguments[0][0])


@cases.feature("Maze")
def several_goals(arguments: tuple[list[str]]) -> bool:
    """several goals"""
    return "".join(arguments[0]).count("G") > 1


@cases.feature("Maze")
def rough(arguments: tuple[list[str]]) -> bool:
    """a cell that costs more than 1"""
    return any(map(str.isdigit, "".join(arguments[0])))
