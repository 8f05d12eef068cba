"""A small course for testing the engine, so that its tests do not depend on the built-in one."""

from support import write_files

from grader.authoring.freeze import freeze
from grader.exercise.course import Course
from grader.sandbox.sandbox import OWN_CODE, Sandbox

TOTAL = "def total(numbers):\n    return sum(numbers)\n"
UNIQUE = "def unique(numbers):\n    return list(dict.fromkeys(numbers))\n"
STACK = """
class Stack:
    def __init__(self): self.items = []
    def push(self, item): self.items.append(item)
    def pop(self): return self.items.pop()
    def contents(self): return self.items
"""
NIM = """
def play(pile, move):
    while pile:
        pile = move(pile % 4)
    return "won"
"""

FILES = {
    "exercises/lists/spec.md": "# Lists",
    "exercises/lists/lists.py": """
        def total(numbers): raise NotImplementedError
        def unique(numbers): raise NotImplementedError
    """,
    "exercises/lists/checks.py": """
        from grader import Exercise
        exercise = Exercise(title="Lists")
        exercise.function("total").same_answer(points=4)
        unique = exercise.function("unique")
        unique.same_answer(points=4)
        unique.cost("It takes O(n) steps.", points=2)
    """,
    "reference/lists/solution.py": TOTAL + UNIQUE,
    "reference/lists/generate.py": """
        from hypothesis import strategies as st
        from grader import Cases
        cases = Cases()
        cases.draw("total unique", st.lists(st.integers(-5, 5), max_size=6), count=120)
        cases.add("total unique", [10**18, 1, 7, 7])
        cases.add("total unique", list(range(300)) * 2, large=True)

        @cases.growth("unique", grows="numbers", size=125)
        def distinct(size, random):
            return (random.sample(range(10**6), size),)

        @cases.feature("total")
        def negative(numbers):
            "the number -3"
            return -3 in numbers
    """,
    "reference/lists/mistakes.py": """
        from grader import Mistakes
        mistakes = Mistakes()
        mistakes.edit("total", "skips the first", {"sum(numbers)": "sum(numbers[1:])"}, hint="Hm.")
    """,
    "exercises/stack/spec.md": "# Stack",
    "exercises/stack/stack.py": "class Stack: pass",
    "exercises/stack/checks.py": """
        from grader import Exercise
        exercise = Exercise(title="Stack")
        exercise.class_("Stack", raises=[IndexError])
    """,
    "reference/stack/solution.py": STACK,
    "reference/stack/generate.py": """
        from hypothesis import strategies as st
        from grader import Cases
        cases = Cases()
        push = st.tuples(st.just("push"), st.integers(0, 9))
        operations = st.lists(push | st.just(("pop",)) | st.just(("contents",)), max_size=8)
        cases.draw("Stack", st.just(()), operations, count=100)
    """,
    "exercises/nim/spec.md": "# Nim",
    "exercises/nim/nim.py": "def play(pile, move): raise NotImplementedError",
    "exercises/nim/table.py": "def mover(pile, observe): return observe",
    "exercises/nim/checks.py": """
        from grader import Exercise, Kind, Wrong
        from .table import mover

        state = {}

        def opponent(args, taken):
            "The grader's side of the game. It replies with what is left after its own move."
            pile = state.get("pile") or args[0]
            pile -= taken if taken in (1, 2, 3) else pile
            state["pile"] = pile = max(0, pile - 1)
            return pile

        exercise = Exercise(title="Nim")
        play = exercise.function("play", kind=Kind(build={1: mover}, oracle=opponent))

        @play.trace()
        def wins(pile, trace):
            "It takes the last stone."
            if not set(trace) <= {1, 2, 3} or sum(trace) + len(trace) - 1 != pile:
                raise Wrong("You lost.")
    """,
    "reference/nim/solution.py": NIM,
    "reference/nim/generate.py": """
        from grader import Cases
        cases = Cases()
        for pile in (1, 2, 3, 5, 6, 7, 41, 202):
            cases.add("play", pile, None)
    """,
}


def make_course(root):
    course = Course(write_files(root, FILES))
    sandbox = Sandbox(OWN_CODE)
    try:
        for name in course.names:
            freeze(sandbox, course[name])
    finally:
        sandbox.close()
    return course


def total_that(body):
    """A submission whose `unique` is right, and whose `total` is `body`."""
    indented = body.replace("\n", "\n    ")
    return f"import os, sys, time\n{UNIQUE}def total(numbers):\n    {indented}\n"
