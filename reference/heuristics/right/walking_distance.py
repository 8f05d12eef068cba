"""Walking distance: solve exactly the puzzle in which only each tile's row matters, and so for columns."""
from functools import lru_cache


class Walk:
    def __init__(self):
        goal = ((0, 0, 0), (1, 1, 1), (-1, 2, 2))
        self.moves, todo = {goal: 0}, [goal]
        for rows in todo:
            gap = [row[0] for row in rows].index(-1)
            for near in {gap - 1, gap + 1} & {0, 1, 2}:
                for i in range(3):
                    new = [list(row) for row in rows]
                    new[gap][0], new[near][i] = new[near][i], -1
                    new = tuple(tuple(sorted(row)) for row in new)
                    if new not in self.moves:
                        self.moves[new] = self.moves[rows] + 1
                        todo.append(new)


WALK = Walk()


@lru_cache(None)
def bag(line, axis):
    return tuple(sorted(divmod(t - 1, 3)[axis] if t else -1 for t in line))


def heuristic(s):
    rows = bag(s[:3], 0), bag(s[3:6], 0), bag(s[6:], 0)
    columns = bag(s[::3], 1), bag(s[1::3], 1), bag(s[2::3], 1)
    return WALK.moves[rows] + WALK.moves[columns]


def distances(state, goal):
    for tile in range(1, 9):
        a, b = state.index(tile), goal.index(tile)
        yield abs(a // 3 - b // 3) + abs(a % 3 - b % 3)


misplaced = lambda state, goal: sum(map(bool, distances(state, goal)))
manhattan = lambda state, goal: sum(distances(state, goal))
dominates = lambda h1, h2, states: min((h1(s) - h2(s) for s in states), default=0) >= 0
