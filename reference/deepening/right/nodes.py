import sys


class Node:
    def __init__(self, state, parent=None, action=None):
        self.state, self.parent, self.action = state, parent, action
        self.depth = parent.depth + 1 if parent else 0

    def ancestors(self):
        node = self.parent
        while node:
            yield node
            node = node.parent

    def is_cycle(self):
        return any(node.state == self.state for node in self.ancestors())

    def expand(self, problem):
        return [Node(problem.result(self.state, a), self, a) for a in problem.actions(self.state)]


def recursive_dls(node, problem, limit):
    if problem.is_goal(node.state):
        return node
    if limit == 0:
        return "cutoff"
    cut = False
    for child in node.expand(problem):
        if child.is_cycle():
            continue
        result = recursive_dls(child, problem, limit - 1)
        if result == "cutoff":
            cut = True
        elif result is not None:
            return result
    return "cutoff" if cut else None


def depth_limited(problem, limit):
    result = recursive_dls(Node(problem.initial_state()), problem, limit)
    if isinstance(result, Node):
        return tuple(node.action for node in [result, *result.ancestors()])[-2::-1]
    return result


def iterative_deepening(problem):
    for depth in range(sys.maxsize):
        result = depth_limited(problem, depth)
        if result != "cutoff":
            return result
