"""What ordinary courses set, each from its declaration to a confined grade."""

import pytest
from support import failed

from grader.runtime import wire


def message(result):
    return failed(result)[0].message


def test_floats_pass_within_the_tolerance_and_not_beyond(author):
    author.write(
        checks=(
            'exercise = Exercise(title="Mean")\nexercise.function("f").same_answer(tolerance=1e-9)'
        ),
        solution="def f(xs): return {'mean': sum(xs) / len(xs)}",
        generate='cases.draw("f", st.lists(st.floats(-9, 9), min_size=1, max_size=7), count=60)',
    ).freeze()
    assert author.problems() == []
    assert (
        author.grade("def f(xs): return {'mean': sum(x / len(xs) for x in xs) + 1e-12}").score == 1
    )
    assert author.grade("def f(xs): return {'mean': sum(xs) / len(xs) + 1e-6}").score == 0
    assert author.grade("def f(xs): return {'mean': float('nan')}").score == 0


def test_a_function_that_works_in_place(author):
    author.write(
        checks='exercise = Exercise(title="Reverse")\nexercise.function("f", in_place=["xs"])',
        solution="def f(xs): xs.reverse()",
    ).freeze()
    assert author.problems() == []
    assert author.grade("def f(xs): xs[:] = xs[::-1]").score == 1
    assert message(author.grade("def f(xs): xs = xs[::-1]")).startswith(
        "After the call, xs at [0] is"
    )


def test_a_function_that_must_raise(author):
    author.write(
        checks=(
            'exercise = Exercise(title="Max")\n'
            'exercise.function("f", returns=int, raises=[ValueError])'
        ),
        solution="def f(xs): return max(xs)",
    ).freeze()
    assert author.problems() == []
    own_error = (
        "class Empty(ValueError): pass\ndef f(xs):\n if not xs: raise Empty\n return max(xs)"
    )
    assert author.grade(own_error).score == 1
    silent = author.grade("def f(xs): return max(xs, default=0)")
    assert message(silent) == "Your function returned 0, and should raise ValueError."
    eager = author.grade("def f(xs): raise ValueError")
    assert message(eager).startswith("Your function raised ValueError, and should return")
    assert "IndexError" in message(author.grade("def f(xs): return sorted(xs)[-1]"))


RING = """
class Ring:
    def __init__(self, size): self.size, self.items = size, []
    def add(self, item): self.items = [*self.items, item][-self.size:]
    def take(self): return self.items.pop(0)
"""


def test_a_class_is_judged_on_sequences_of_operations(author):
    author.write(
        stub=(
            "class Ring:\n def __init__(self, size): ...\n def add(self, item): ...\n"
            " def take(self): ..."
        ),
        checks='exercise = Exercise(title="Ring")\nexercise.class_("Ring", raises=[IndexError])',
        solution=RING,
        generate="""
            methods = {"add": [st.integers(0, 9)], "take": []}
            cases.operations("Ring", methods, arguments=[st.integers(1, 3)], count=60)
        """,
    ).freeze()
    assert author.problems() == []
    [wrong] = failed(author.grade(RING.replace("pop(0)", "pop()")))
    assert wrong.message.startswith("The result of operation 3, x.take(), is")
    assert wrong.counterexample.count("x.add") == 2
    lenient = author.grade(RING.replace("pop(0)", "pop(0) if self.items else None"))
    assert message(lenient) == "Operation 1, x.take(), returned None, and should raise IndexError."


def test_fixed_examples_alone_make_an_exercise(author):
    author.write(generate='cases.add("f", [1], public=True)\ncases.add("f", [4, 77])').freeze()
    assert author.problems() == []
    [public] = author.unit.frozen(public=True).functions["f"].cases
    assert wire.loads(public.data)[:2] == [([1],), [2]]
    assert author.grade("def f(xs): return [2 * x for x in xs if x != 77]").score == 0


def test_banned_builtins_methods_and_imports(author):
    insertion = """
        def f(xs):
            out = []
            for x in xs:
                out.insert(sum(y < x for y in out), x)
            return out
    """
    checks = (
        'exercise = Exercise(title="Sort", banned=["sorted", ".sort", "heapq"])\n'
        'exercise.function("f")'
    )
    author.write(checks=checks, solution=insertion).freeze()
    assert author.grade(insertion.replace("out", "sorted")).score == 1
    for cheat in [
        "def f(xs): return sorted(xs)",
        "def f(xs):\n ys = list(xs)\n ys.sort()\n return ys",
        "from heapq import nsmallest\ndef f(xs): return nsmallest(len(xs), xs)",
    ]:
        assert "not allowed" in message(author.grade(cheat))


def test_a_given_file_is_ours_whatever_the_student_hands_in(author):
    solution = "from tools import twice\ndef f(xs): return list(map(twice, xs))\n"
    author.write(
        {"exercises/ex/tools.py": "def twice(x): return 2 * x"},
        spec=">>> from tools import twice\n>>> f([twice(1)])\n[4]\n",
        checks='exercise = Exercise(title="Given", given=["tools.py"])\nexercise.function("f")',
        solution=solution,
    ).freeze()
    assert author.problems() == []
    assert author.grade(solution, helpers={"tools.py": b"def twice(x): return 0"}).score == 1


def test_numpy_is_there_only_when_named(author):
    pytest.importorskip("numpy")
    source = "import numpy\ndef f(xs): return 2 * numpy.array(xs, dtype=int)\n"
    assert author.write().freeze().grade(source).score == 0
    checks = 'exercise = Exercise(title="Arrays", packages=["numpy"])\nexercise.function("f")'
    author.write(checks=checks, solution=source).freeze()
    assert author.problems() == []
    assert author.grade(source.replace("2 *", "3 *")).score == 0


def test_preconditions_hold_for_drawn_and_for_reduced_inputs(author):
    author.write(
        stub="def f(xs, k): raise NotImplementedError",
        checks="""
            exercise = Exercise(title="Take")
            exercise.function("f").requires(lambda xs, k: k < len(xs))
        """,
        solution="def f(xs, k): return xs[:k]",
        generate='cases.draw("f", st.lists(st.integers(0, 9)), st.integers(0, 5), count=60)',
    ).freeze()
    [wrong] = failed(author.grade("def f(xs, k): return xs[:min(k, 1)]"))
    assert wrong.counterexample == "f([0, 0, 0], 2)"


def test_a_kind_of_ones_own_builds_reduces_and_draws(author):
    from grader.report.html import render

    tape = """
        def tape(cells, observe=id):
            return lambda i: (observe(i), cells[i])[1]
    """
    author.write(
        {"exercises/ex/tapes.py": tape},
        spec=">>> f(tape([5, 6]), 2)\n11\n",
        stub="def f(read, n): raise NotImplementedError",
        checks="""
            from .tapes import tape
            kind = Kind(
                build={0: tape},
                smaller=lambda cells, n: [([1] * (n - 1), n - 1)] if n > 1 else [],
                draw=lambda scene: f'<svg role="img"><text>{scene.args[1]} cells</text></svg>',
            )
            exercise = Exercise(title="Tape")
            f = exercise.function("f", kind=kind)
            f.same_answer()
            f.same_trace("It reads from left to right.")
        """,
        solution="def f(read, n): return sum(map(read, range(n)))",
        generate='for n in (5, 6, 7): cases.add("f", list(range(n)), n)',
    ).freeze()
    assert author.problems() == []
    result = author.grade("def f(read, n): return sum(map(read, reversed(range(n))))")
    assert [(c.name, c.counterexample) for c in failed(result)] == [
        ("f.trace", "f(tape([1, 1]), 2)")
    ]
    assert "2 cells</text>" in render(result, author.unit)


@pytest.mark.parametrize(("tie", "other"), [("first", "last"), ("last", "first")])
def test_a_convention_changes_spec_reference_and_checks_together(author, tie, other):
    solution = """
        TIE = "first"
        def f(xs):
            best = [i for i, x in enumerate(xs) if x == max(xs)]
            return best[0 if TIE == "first" else -1]
    """
    author.write(
        spec='The {{ TIE }} wins.\n>>> f([1, 1])\n{{ 0 if TIE == "first" else 1 }}\n',
        checks=f"""
            exercise = Exercise(title="Argmax")
            TIE = exercise.convention(
                "TIE", "{tie}", choices={{"first": "takes the first", "last": "takes the last"}}
            )
            exercise.function("f").same_answer(f"It takes the {{TIE}} of the largest.")
        """,
        solution=solution,
        generate='cases.draw("f", st.lists(st.integers(0, 2), min_size=1), count=60)',
    ).freeze()
    assert author.problems() == []
    assert author.unit.spec.startswith(f"The {tie} wins.")
    assert author.grade(solution.replace('TIE = "first"', f'TIE = "{tie}"')).score == 1
    [wrong] = failed(author.grade(solution.replace('TIE = "first"', f'TIE = "{other}"')))
    assert wrong.rule == f"It takes the {tie} of the largest."
    assert wrong.diagnosis == f"follows another textbook's convention: it takes the {other}"


def test_a_seed_changes_the_hidden_cases_only_and_is_kept(author):
    def stored():
        return [author.unit.frozen_path(public=each).read_bytes() for each in (False, True)]

    author.write().freeze()
    (hidden, public), cases = stored(), author.unit.frozen().functions
    author.freeze(seed=7)
    assert author.unit.frozen().functions != cases and stored()[1] == public
    seeded = stored()
    author.freeze()
    assert stored() == seeded
    author.freeze(seed=0)
    assert stored() == [hidden, public]
