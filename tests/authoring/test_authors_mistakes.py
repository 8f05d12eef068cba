"""Each mistake is reported with its file, its line and a remedy."""

import pytest

from grader.errors import AuthorError
from grader.exercise.submission import Submission

START = 'exercise = Exercise(title="T")\n'
CHECK = START + 'f = exercise.function("f", returns=list[int])\n@f.answer()\n'


def settings(text):
    return {"checks": f'exercise = Exercise(title="T", {text})\nexercise.function("f")'}


def declared(text):
    return {"checks": f"{START}exercise.function({text}"}


def check(head, body):
    return {"checks": f'{CHECK}def right({head}):\n    "Right."\n    {body}'}


MISTAKES = [
    (settings("baned=[]"), "checks.py, line 2", "Did you mean banned?"),
    (settings('banned="sorted"'), "checks.py, line 2", "valid list"),
    (settings('banned=["sortd"]'), "checks.py, line 2", "Did you mean sorted?"),
    (settings('banned=["sort"]'), "checks.py, line 2", "Did you mean .sort?"),
    (settings('given=["../../reference/ex/solution.py"]'), "checks.py, line 2", "beside the stub"),
    (settings('given=["absent.py"]'), "absent.py", "needs this file"),
    (settings('packages=["scikit-learn"]'), "checks.py, line 2", "name that is imported"),
    (settings("title=)"), "checks.py, line 2", "Mend that line"),
    (declared('"f", retruns=int)'), "checks.py, line 3", "retruns"),
    (declared('"f", returns=[int])'), "checks.py, line 3", "Use int, float"),
    (declared('"f", raises=["ValueError"])'), "checks.py, line 3", "as in [ValueError]"),
    (declared('"f", in_place=["x"])'), "checks.py, line 3", "Did you mean xs?"),
    (declared('"f", kind=Kind)'), "checks.py, line 3", "Call it"),
    (declared('"f").same_answer(points=0)'), "checks.py, line 3", "above 0"),
    (declared('"f").same_answer(tolerance=-1)'), "checks.py, line 3", "at least 0"),
    (declared('"g")'), "ex.py", "has no function g"),
    (check("anwser", "pass"), "checks.py, line 4", "Did you mean answer?"),
    (check("answer", "answer[0]"), "checks.py, line 7", "cope with every input"),
    (check("answer", "import statistics; statistics.mean(answer)"), "checks.py, line 7", "cope"),
    (check("answer", "assert answer"), "checks.py, line 7", 'raise Wrong("why")'),
    (check("answer", "return True"), "checks.py, line 4", "returns nothing to pass"),
    (check("answer", "raise Wrong('No.')"), "solution.py", "Mend it, or the check"),
    (check("expected", "expected.clear()"), "checks.py", "work on a copy"),
    ({"solution": "def f(xs):\n    return xs[0]"}, "solution.py, line 2", "on f([])"),
    ({"solution": "def f(xs):\n    return ("}, "solution.py, line 2", "Mend the reference"),
    ({"solution": "def f(xs):\n    while True: pass"}, "solution.py, line 2", "does not finish"),
    ({"solution": "def f(xs):\n    xs.append(1)"}, "solution.py", "in_place="),
    ({"solution": "def f(xs):\n    return object()"}, "solution.py", "Return plain data"),
    ({"solution": "def g(xs): pass"}, "solution.py", "must define f"),
    ({"generate": 'cases.draw("ff", st.none())'}, "generate.py, line 2", "Did you mean f?"),
    ({"generate": 'cases.draw("f", [1, 2])'}, "generate.py, line 2", "Mend the strategy"),
    ({"generate": 'cases.draw("f", st.builds(object))'}, "generate.py, line 2", "plain data"),
    ({"generate": 'cases.add("f", 1, 2)'}, "generate.py, line 2", "f takes (xs)"),
    ({"generate": ""}, "generate.py", 'cases.draw("f", ...)'),
    (declared('"f").requires(lambda xs: len(xs) > 9)'), "generate.py, line 2", "valid inputs"),
    (
        {
            "generate": (
                'cases.add("f", [])\n@cases.feature("f")\ndef big(xs):\n "an item"\n return xs'
            )
        },
        "generate.py, line 3",
        "add cases that have it",
    ),
    (
        {
            "generate": (
                'cases.add("f", [])\ncases.growth("f", grows="xs", size=5)(lambda n, _: [0] * n)'
            )
        },
        "generate.py, line 3",
        "must be a tuple of 1",
    ),
    (
        {"mistakes": 'mistakes.edit("f", "errs", {"absent": ""}, hint="")'},
        "mistakes.py, line 2",
        "match once",
    ),
]


@pytest.mark.parametrize(("parts", "place", "remedy"), MISTAKES)
def test_freezing_names_the_place_and_the_remedy(author, parts, place, remedy):
    with pytest.raises(AuthorError) as caught:
        author.write(**parts).freeze()
    assert place in str(caught.value) and remedy in str(caught.value)
    assert not list(author.root.rglob("*.gz"))


def test_a_check_that_raises_in_grading_is_no_zero(author):
    author.write(**check("answer, expected", "[answer[i] for i in range(len(expected))]")).freeze()
    result = author.grader.grade("ex", Submission(b"def f(xs): return []"))
    assert (result.status, result.score) == ("error", None)
    assert "checks.py, line 7: IndexError" in result.error
