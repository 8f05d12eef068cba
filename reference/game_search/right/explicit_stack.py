# No recursion, float values, and ties in the ordering broken by lot.
import itertools
import math
import random
from dataclasses import dataclass


def open_lines(rows, length):
    marks = {complex(c, r): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    score = 0
    for start, step in itertools.product(marks, (1, 1j, 1 + 1j, 1 - 1j)):
        seen = {marks.get(start + i * step) for i in range(length)}
        score += (seen <= {"X", "."}) - (seen <= {"O", "."})
    return score


def minimax(state, depth):
    levels = [[state]]
    for _ in range(depth):
        levels.append([child for node in levels[-1] for _, child in node.successors()])
    known = {node: (float(node.evaluate()), None) for node in levels.pop()}
    for node in itertools.chain.from_iterable(reversed(levels)):
        pick = max if node.player == "X" else min
        options = [(known[child][0], move) for move, child in node.successors()]
        known[node] = pick(options, key=lambda o: o[0], default=(node.evaluate(), None))
    return known[state]


@dataclass
class Frame:
    sign: int
    todo: list
    alpha: float
    beta: float
    trying: int = None
    best: int = None


def alphabeta(state, depth, arrange=lambda sign, pairs: pairs):
    if depth == 0 or state.is_over:
        return state.evaluate(), None

    def frame(node, alpha, beta):
        sign = 1 if node.player == "X" else -1
        return Frame(sign, arrange(sign, node.successors())[::-1], alpha, beta)

    stack = [frame(state, -math.inf, math.inf)]
    while True:
        top = stack[-1]
        if top.todo and top.alpha < top.beta:
            top.trying, child = top.todo.pop()
            if len(stack) < depth and not child.is_over:
                stack.append(frame(child, -top.beta, -top.alpha))
                continue
            value = child.evaluate()
        else:
            value = stack.pop().alpha * top.sign
            if not stack:
                return value, top.best
            top = stack[-1]
        if top.sign * value > top.alpha:
            top.alpha, top.best = top.sign * value, top.trying


def ordered(state, depth):
    def arrange(sign, pairs):
        random.shuffle(pairs)
        return sorted(pairs, key=lambda pair: -sign * pair[1].evaluate())

    return alphabeta(state, depth, arrange)
