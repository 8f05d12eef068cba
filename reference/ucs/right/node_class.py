import queue
from dataclasses import dataclass, field


@dataclass(order=True)
class Node:
    g: int
    not_goal: bool
    state: object = field(compare=False)
    parent: "Node | None" = field(compare=False, default=None)

    def path(self):
        return (self.parent.path() if self.parent else []) + [self.state]


def ucs(problem):
    first = Node(0, False, problem.initial_state())
    reached = {first.state: first}
    frontier = queue.PriorityQueue()
    frontier.put(first)
    while not frontier.empty():
        node = frontier.get()
        if reached[node.state] is not node:
            continue
        if problem.is_goal(node.state):
            return node.path(), node.g
        for action in reversed(problem.actions(node.state)):
            s = problem.result(node.state, action)
            child = Node(node.g + problem.cost(node.state, action), not problem.is_goal(s), s, node)
            if s not in reached or child.g < reached[s].g:
                reached[s] = child
                frontier.put(child)
    return None
