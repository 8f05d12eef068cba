from collections import deque
from typing import Any

GOAL_TEST = "generation"
MOVES = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}

State = tuple[int, int]


class Maze:
    def __init__(self, rows: list[str]) -> None:
        self.rows = rows

    def initial_state(self) -> State:
        return next((r, row.index("S")) for r, row in enumerate(self.rows) if "S" in row)

    def is_goal(self, state: State) -> bool:
        return self.cell(state) == "G"

    def actions(self, state: State) -> list[str]:
        return [action for action in MOVES if self.is_open(self.result(state, action))]

    def result(self, state: State, action: str) -> State:
        down, right = MOVES[action]
        return state[0] + down, state[1] + right

    def cost(self, state: State, action: str) -> int:
        entered = self.cell(self.result(state, action))
        return int(entered) if entered.isdigit() else 1

    def cell(self, state: State) -> str:
        return self.rows[state[0]][state[1]]

    def is_open(self, state: State) -> bool:
        inside = 0 <= state[0] < len(self.rows) and 0 <= state[1] < len(self.rows[0])
        return inside and self.cell(state) != "#"


def bfs(problem: Any) -> list[Any] | None:
    start = problem.initial_state()
    if problem.is_goal(start):
        return []
    frontier = deque([start])
    reached: dict[Any, Any] = {start: None}  # Each state's parent, and the action from there.
    while frontier:
        state = frontier.popleft()
        if GOAL_TEST == "expansion" and problem.is_goal(state):
            return plan_to(state, reached)
        for action in problem.actions(state):
            child = problem.result(state, action)
            if child not in reached:
                reached[child] = state, action
                if GOAL_TEST == "generation" and problem.is_goal(child):
                    return plan_to(child, reached)
                frontier.append(child)
    return None


def plan_to(state: Any, reached: dict[Any, Any]) -> list[Any]:
    plan = []
    while reached[state] is not None:
        state, action = reached[state]
        plan.append(action)
    return plan[::-1]
