import dataclasses
from collections import deque

GOAL_TEST = "generation"


@dataclasses.dataclass
class Maze:
    rows: list

    def initial_state(self):
        for r in range(len(self.rows)):
            for c in range(len(self.rows[r])):
                if self.rows[r][c] == "S":
                    return (r, c)

    def is_goal(self, state):
        r, c = state
        return self.rows[r][c] == "G"

    def actions(self, state):
        r, c = state
        found = []
        if c + 1 < len(self.rows[0]) and self.rows[r][c + 1] != "#":
            found.append("R")
        if r + 1 < len(self.rows) and self.rows[r + 1][c] != "#":
            found.append("D")
        if c > 0 and self.rows[r][c - 1] != "#":
            found.append("L")
        if r > 0 and self.rows[r - 1][c] != "#":
            found.append("U")
        return found

    def result(self, state, action):
        r, c = state
        return {"R": (r, c + 1), "D": (r + 1, c), "L": (r, c - 1), "U": (r - 1, c)}[action]

    def cost(self, state, action):
        r, c = self.result(state, action)
        try:
            return int(self.rows[r][c])
        except ValueError:
            return 1


class Node:
    def __init__(self, state, parent=None, action=None):
        self.state, self.parent, self.action = state, parent, action

    def solution(self):
        return [] if self.parent is None else self.parent.solution() + [self.action]


def bfs(problem):
    node = Node(problem.initial_state())
    frontier, reached = deque([node]), {node.state}
    while frontier:
        node = frontier.popleft()
        if problem.is_goal(node.state):
            return node.solution()
        for action in problem.actions(node.state):
            child = Node(problem.result(node.state, action), node, action)
            if GOAL_TEST == "generation" and problem.is_goal(child.state):
                return child.solution()
            if child.state not in reached:
                reached.add(child.state)
                frontier.append(child)
    return None
