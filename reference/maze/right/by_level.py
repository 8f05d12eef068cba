from collections import namedtuple

GOAL_TEST = "generation"
Cell = namedtuple("Cell", "row column")
STEPS = [("R", 0, 1), ("D", 1, 0), ("L", 0, -1), ("U", -1, 0)]


class Maze:
    def __init__(self, rows):
        wall = "#" * (len(rows[0]) + 2)
        self.padded = [wall] + ["#" + row + "#" for row in rows] + [wall]

    def at(self, row, column):
        return self.padded[row + 1][column + 1]

    def initial_state(self):
        row, column = divmod("".join(self.padded).find("S"), len(self.padded[0]))
        return Cell(row - 1, column - 1)

    def is_goal(self, state):
        return self.at(*state) == "G"

    def actions(self, state):
        return [name for name, dr, dc in STEPS if self.at(state[0] + dr, state[1] + dc) != "#"]

    def result(self, state, action):
        return [Cell(state[0] + dr, state[1] + dc) for name, dr, dc in STEPS if name == action][0]

    def cost(self, state, action):
        return max(1, "0123456789".find(self.at(*self.result(state, action))))


def bfs(problem):
    plans = {problem.initial_state(): ()}

    def search(level):
        below = []
        for state in level:
            if problem.is_goal(state):
                return plans[state]
            children = {problem.result(state, a): a for a in problem.actions(state)}
            fresh = [child for child in children if child not in plans]
            plans.update((child, plans[state] + (children[child],)) for child in fresh)
            goals = [child for child in fresh if problem.is_goal(child)]
            if goals and GOAL_TEST == "generation":
                return plans[goals[-1]]
            below += fresh
        return search(below) if below else None

    return search(list(plans))
