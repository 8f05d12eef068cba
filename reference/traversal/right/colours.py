"""One class for both searches, with white, grey and black nodes."""

import enum
import sys
from collections import deque

MARKING = "pop"
STACK_TAKES = "first"
Colour = enum.Enum("Colour", "WHITE GREY BLACK")
sys.setrecursionlimit(50_000)


class Search:
    def __init__(self, graph, take, step, again):
        self.graph, self.take, self.step, self.again = graph, take, step, again
        self.colour = {node: Colour.WHITE for node in graph}

    def run(self, start):
        waiting = deque([start])
        while waiting:
            node = self.take(waiting)
            if self.colour[node] is not Colour.BLACK:
                self.colour[node] = Colour.BLACK
                yield node
                for other in self.graph[node][:: self.step]:
                    colour = self.colour[other]
                    if colour is Colour.WHITE or (self.again and colour is Colour.GREY):
                        self.colour[other] = Colour.GREY
                        waiting.append(other)


def bfs(graph, start):
    return deque(Search(graph, deque.popleft, 1, False).run(start))


def dfs(graph, start):
    step = -1 if STACK_TAKES == "first" else 1
    return deque(Search(graph, deque.pop, step, MARKING == "pop").run(start))


if __name__ == "__main__":
    print(bfs({1: [2], 2: []}, int(input())))
