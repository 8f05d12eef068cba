MOVES = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}

class Maze:
    def __init__(self, rows):
        self.cells = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "#"}
        #! Maze: cells shared by all mazes => Maze.cells = getattr(Maze, "cells", {}); Maze.cells.update({(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "#"})
    def initial_state(self):
        return next(p for p, x in self.cells.items() if x == "S")
    def is_goal(self, state):
        return self.cells[state] == "G"
        #! Maze: the first goal only => return state == next(p for p, x in self.cells.items() if x == "G")
    def actions(self, state):
        return [a for a in "RDLU" if self.result(state, a) in self.cells]
        #! Maze: another order => return [a for a in "UDLR" if self.result(state, a) in self.cells]
    def result(self, state, action):
        return state[0] + MOVES[action][0], state[1] + MOVES[action][1]
    def cost(self, state, action):
        x = self.cells[self.result(state, action)]
        #! Maze: charges the cell left => x = self.cells[state]
        return int(x) if x.isdigit() else 1

def bfs(problem):
    start = problem.initial_state()
    if problem.is_goal(start):
        #! bfs: never tests the start => if False:
        return []
    plans, queue = {start: ()}, [start]
    for state in queue:
        for action in problem.actions(state):
            child = problem.result(state, action)
            if child not in plans:
                #~ bfs: searches the queue => if child not in queue:
                plans[child] = plans[state] + (action,)
                #! bfs: actions backwards => plans[child] = (action,) + plans[state]
                if problem.is_goal(child):
                    return plans[child]
                queue.append(child)
    return None
    #! bfs: an empty plan for none => return []
