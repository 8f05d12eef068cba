from grader import Mistakes

mistakes = Mistakes()
mistakes.edit(
    "Maze",
    "steps over the top or left edge",
    {"0 <= state[0] < len(self.rows) and 0 <= state[1]": "state[0] < len(self.rows) and state[1]"},
    hint="An index of -1 raises no error in Python: it means the last item.",
)
mistakes.edit(
    "Maze",
    "lists the actions in another order",
    {"for action in MOVES": 'for action in "UDLR"'},
    hint="The order is right, down, left, up. It decides which of two equal paths is found.",
)
mistakes.edit(
    "Maze",
    "swaps up and down",
    {
        '"D": (1, 0)': '"D": (-1, 0)',
        '"U": (-1, 0)': '"U": (1, 0)',
        "self.cell(self.result(state, action))": "self.cell((self.result(state, action)[0] % "
        "len(self.rows), self.result(state, action)[1]))",
    },
    hint="Row 0 is at the top, so the row number grows downwards.",
)
mistakes.edit(
    "Maze",
    "charges for the cell that it leaves",
    {"self.cell(self.result(state, action))": "self.cell(state)"},
    hint="A move costs what the cell at its far end does.",
)
mistakes.edit(
    "Maze",
    "charges 1 for every move",
    {"int(entered) if entered.isdigit() else 1": "1"},
    hint="A cell with a digit costs that much to enter.",
)
mistakes.edit(
    "Maze",
    "knows only one of the goals",
    {
        'self.cell(state) == "G"': (
            'state == divmod("".join(self.rows).rindex("G"), len(self.rows[0]))'
        )
    },
    hint="A maze may have several cells marked G, and each is a goal.",
)
mistakes.edit(
    "Maze",
    "never steps back on to the start",
    {'self.cell(state) != "#"': 'self.cell(state) not in "#S"'},
    hint="Every cell but a wall is open. Avoiding repeats is the search's job, not the problem's.",
)
mistakes.edit(
    "Maze",
    "gives the start as (column, row)",
    {'(r, row.index("S"))': '(row.index("S"), r)'},
    hint="A state is (row, column), not (x, y).",
)
mistakes.edit(
    "bfs",
    "takes the newest state from the frontier",
    {"frontier.popleft()": "frontier.pop()"},
    hint="That makes the frontier a stack, and the search depth-first.",
)
mistakes.edit(
    "bfs",
    "never tests the initial state",
    {
        "if problem.is_goal(start):": "if False:",
        'GOAL_TEST == "expansion" and': 'GOAL_TEST == "expansion" and state != start and',
    },
    hint="The initial state is never generated, but it may be a goal.",
)
mistakes.edit(
    "bfs",
    "returns the actions backwards",
    {"plan[::-1]": "plan"},
    hint="Following parents leads from the goal to the start.",
)
mistakes.edit(
    "bfs",
    "returns states instead of actions",
    {"reached[child] = state, action": "reached[child] = state, child"},
    hint="The answer says what to do at each step, not where that leads.",
)
mistakes.edit(
    "bfs",
    "returns [] when no goal can be reached",
    {"    return None\n": "    return []\n"},
    hint="An empty plan means that the initial state is a goal. Failure is None.",
)
mistakes.edit(
    "bfs",
    "marks a state only when it is expanded, and so expands some twice",
    {
        "    while frontier:\n": "    done = set()\n    while frontier:\n",
        "        for action in problem": "        done.add(state)\n        for action in problem",
        "if child not in reached:": "if child not in done:",
        "reached[child] = state, action": "reached.setdefault(child, (state, action))",
    },
    hint="A state can be generated again while it is still waiting in the queue.",
)
mistakes.edit(
    "bfs",
    "forgets that it has reached the initial state",
    {
        "    while frontier:\n": "    seen = set()\n    while frontier:\n",
        "if child not in reached:": "if child not in seen:\n                seen.add(child)",
        "reached[child] = state, action": "reached.setdefault(child, (state, action))",
    },
    hint="An action may lead back to the initial state, which must not be expanded again.",
)
