GOAL_TEST = "generation"


class Maze:
    def __init__(self, rows):
        self.cells = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != "#"}

    def initial_state(self):
        for cell, ch in self.cells.items():
            if ch == "S":
                return cell

    def is_goal(self, state):
        return self.cells[state] == "G"

    def actions(self, state):
        return tuple(a for a in "RDLU" if self.result(state, a) in self.cells)

    def result(self, state, action):
        r, c = state
        return (r + (action == "D") - (action == "U"), c + (action == "R") - (action == "L"))

    def cost(self, state, action):
        ch = self.cells[self.result(state, action)]
        return 1.0 if ch in ".SG" else float(ch)


def bfs(problem):
    """Duplicates may wait in the queue; they are dropped when they leave it."""
    queue = [(problem.initial_state(), [])]
    closed = set()
    while queue:
        state, plan = queue.pop(0)
        if problem.is_goal(state):
            return plan
        if state in closed:
            continue
        closed.add(state)
        for a in problem.actions(state):
            child = problem.result(state, a)
            if GOAL_TEST == "generation" and problem.is_goal(child):
                return plan + [a]
            queue.append((child, plan + [a]))
