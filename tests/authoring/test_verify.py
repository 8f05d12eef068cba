import ast
import inspect
import json
import textwrap

import pytest
from support import run_cli

from grader.authoring import mutants as mutants_module
from grader.authoring.mutants import mutants
from grader.authoring.mutate import mutate

START = 'exercise = Exercise(title="T")\nf = exercise.function("f", returns=list[int])\n'
LENIENT = """
@f.answer()
def even(answer):
    "They are even."
    if any(x % 2 for x in answer): raise Wrong("Odd.")
"""
RIGHT = "def f(xs): return [x + x for x in xs]"
GROWTH = (
    'cases.add("f", [1])\ncases.add("f", [2])\n'
    'cases.growth("f", grows="xs", size=9)(lambda n, _: ([1] * n,))'
)


def edit(name, new):
    return f'mistakes.edit("f", "{name}", {{"2 * x": "{new}"}}, hint="Hm.")\n'


FLAWS = [
    (
        {"spec": "# T\n\n```pycon\n>>> f([1])\n[3]\n```"},
        "spec.md, line 4: the spec says that f([1]) gives [3]",
    ),
    ({"spec": ">>> g([1])\n[2]"}, "raises NameError"),
    (
        {"stub": "def f(numbers): raise NotImplementedError"},
        "ex.py, line 1: the stub has f(numbers)",
    ),
    ({"stub": RIGHT}, "ex.py earns marks"),
    ({"checks": START + LENIENT}, "Always returning [] earns marks in f.even"),
    ({"checks": START + 'f.cost("Quick.")'}, "has cost marks, but nothing to measure"),
    ({"generate": GROWTH}, "only a cost check runs"),
    ({"files": {"reference/ex/right/a.py": "def f(xs): return xs"}}, "a.py fails f.answer on f(["),
    ({"files": {"reference/ex/slow/a.py": RIGHT}}, "a.py gets full marks"),
    ({"files": {"reference/ex/slow/a.py": "def f(xs): return xs"}}, "should lose only cost marks"),
    (
        {"mistakes": edit("is rare", "2 * x + (x == 99)")},
        "mistakes.py, line 2: the mistake 'is rare' in f is not caught",
    ),
    (
        {"mistakes": edit("triples", "3 * x") + edit("adds", "x + x + x")},
        "'triples' in f is diagnosed as nothing",
    ),
]


@pytest.mark.parametrize(("parts", "problem"), FLAWS)
def test_a_flaw_is_found(author, parts, problem):
    assert problem in author.write(**parts).freeze().problems()[0]


def test_a_sound_exercise_passes_until_it_is_edited(author):
    spec = """
        ```pycon
        >>> set(map(str, f([1, 2, 3])))
        {'6', '2', '4'}
        >>> f(None)
        Traceback (most recent call last):
        TypeError: not a list
        ```
    """
    solution = "def f(xs, factor=2): return [factor * x for x in xs]"
    assert author.write(spec=spec, solution=solution).freeze().problems() == []
    assert author.write().problems() == ["The frozen cases are out of date. Run: grader freeze ex"]
    run = run_cli("verify", cwd=author.root)
    assert run.returncode == 1 and "ex: FAILED" in run.stdout


def test_a_class_stub_must_have_the_methods_that_cases_call(author):
    author.write(
        stub="class C: pass",
        checks='exercise = Exercise(title="T")\nexercise.class_("C")',
        solution="class C:\n def echo(self, x): return x",
        generate='cases.operations("C", {"echo": [st.integers()]}, count=10)',
    ).freeze()
    [problem] = author.problems()
    assert "does not define C.echo" in problem


def test_a_surviving_mutant_is_shown_as_a_diff(author):
    solution = "def f(xs):\n    return [x for x in xs if x > 5]  # Keep the large.\n"
    author.write(solution=solution, generate='cases.add("f", [1, 9])\ncases.add("f", [6])').freeze()
    run = run_cli("verify", "--mutate", cwd=author.root)
    assert "2 of 5 mutants kept full marks" in run.stdout
    assert "\n+    return [x for x in xs if x >= 5]  # Keep the large.\n" in run.stdout


def test_a_survivor_that_fails_a_fresh_case_is_a_hole(author):
    author.write(solution="def f(xs): return [x for x in xs if x > 5]").freeze()
    frozen = author.unit.frozen()
    cases = frozen.functions["f"].cases
    cases[:] = [case for case in cases if "5" not in case.data]
    frozen.write(author.unit.frozen_path(public=False))
    _, survivors = mutate(author.grader.exam("ex"))
    [witness] = [each.witness for each in survivors if "x >= 5" in each.mutant.diff]
    assert "5" in witness


def test_mutants_keep_precedence_and_spare_what_cannot_matter():
    source = """
        TIE = "first"
        def f(a: tuple[int, 3], b):
            "Is é < 1?"
            if TIE == "last":
                return b + 7
            return "é" and a - b * 2
    """
    lines = {
        each.source.split("\n")[-2].strip()
        for each in mutants(textwrap.dedent(source), {"TIE": "first"})
    }
    assert 'return "é" and a - (b + 2)' in lines and 'return "é" and a + b * 2' in lines
    assert 'return "é" and a - b * 2' not in lines


@pytest.mark.parametrize("module", [textwrap, json.decoder, mutants_module])
def test_every_mutant_of_real_code_parses_and_differs(module):
    for _, function in inspect.getmembers(module, inspect.isfunction)[:3]:
        source = inspect.getsource(function)
        for mutant in mutants(source):
            assert ast.dump(ast.parse(mutant.source)) != ast.dump(ast.parse(source))
