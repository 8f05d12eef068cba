from collections import deque, namedtuple
from math import inf

CUT_ON_EQUALITY = True
Result = namedtuple("Result", "value evaluated pruned")


def minimax(root):
    order = [(root, True)]
    for node, is_max in order:
        order.extend((child, not is_max) for child in node.children)
    values = {}
    for node, is_max in reversed(order):
        pick = max if is_max else min
        values[node] = pick(map(values.get, node.children)) if node.children else node.evaluate()
    return values[root]


class Frame:
    def __init__(self, children, alpha, beta, is_max):
        self.todo, self.alpha, self.beta, self.is_max = deque(children), alpha, beta, is_max
        self.best = -inf if is_max else inf

    def take(self, value):
        if self.is_max:
            self.best, self.alpha = max(self.best, value), max(self.alpha, value)
        else:
            self.best, self.beta = min(self.best, value), min(self.beta, value)


def alphabeta(root):
    stack = [Frame([root], -inf, inf, False)]
    evaluated = pruned = 0
    while True:
        top = stack[-1]
        if not top.todo or top.alpha > top.beta or (CUT_ON_EQUALITY and top.alpha == top.beta):
            pruned += len(stack.pop().todo)
            if not stack:
                return Result(top.best, evaluated, pruned)
            stack[-1].take(top.best)
        elif (node := top.todo.popleft()).is_leaf:
            evaluated += 1
            top.take(node.evaluate())
        else:
            stack.append(Frame(node.children, top.alpha, top.beta, not top.is_max))
