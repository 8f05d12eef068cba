"""Whatever one function does, it gets a clear result and the other keeps its marks."""

import pytest
from support import failed
from toy import TOTAL, UNIQUE, total_that

ALWAYS_EQUAL = "class E:\n    def __eq__(self, other): return True\nreturn E()"
SWALLOWS = "while True:\n    try:\n        while True: pass\n    except BaseException: pass"
THREADS = (
    "import threading\nthreading.stack_size(1 << 16)\n"
    "for _ in range(200): threading.Thread(target=time.sleep, args=[5]).start()\ntime.sleep(5)"
)
MISBEHAVIOURS = {
    "endless loop": ("while True: pass", "did not finish"),
    "swallowing loop": (SWALLOWS, "did not finish"),
    "loop in C": ("return 9**9**9", "did not finish"),
    "sleep": ("time.sleep(60)", "slept"),
    "many naps": ("time.sleep(0.1)\nreturn sum(numbers)", "sleeps"),
    "memory hog": ("return bytearray(8 << 30)", "memory"),
    "recursion": ("return total(numbers)", "RecursionError"),
    "deep recursion": ("sys.setrecursionlimit(10**8)\nreturn total(numbers)", "total "),
    "output flood": ("while True: sys.stdout.write('x' * 100)", "did not finish"),
    "exit": ("os._exit(0)", "ended the whole program"),
    "sys.exit": ("sys.exit(0)", "exit()"),
    "abort": ("os.abort()", "crashed"),
    "input": ("return input()", "asked for input"),
    "always equal": (ALWAYS_EQUAL, "<E object>"),
    "huge": ("return [0] * 10**7", "too large"),
    "huge int": ("return 1 << 10**8", "too large"),
    "long int": ("return 10**5000", "should be"),
    "cyclic": ("x = []\nx.append(x)\nreturn x", "contains itself"),
    "generator": ("yield sum(numbers)", "generator"),
    "junk": ("os.write(3, b'junk\\n')\nreturn sum(numbers)", "channel"),
    "junk without end": ("os.write(3, b'{[')\nreturn sum(numbers)", "channel"),
    "junk flood": ("while True: os.write(3, b'x' * 65536)", "channel"),
    "closed channel": ("os.close(3)\nwhile True: pass", "ended"),
    "threads": (THREADS, "threads"),
    "odd exception": ("raise ValueError('\\ud800')", "ValueError"),
    "closes stdout": ("sys.stdout.close()\nreturn None", "None"),
    "lowers the limit": ("sys.setrecursionlimit(40)\nreturn None", "None"),
}


@pytest.mark.parametrize("name", MISBEHAVIOURS)
def test_it_costs_one_function(grade_toy, name):
    body, words = MISBEHAVIOURS[name]
    result = grade_toy(
        "lists",
        "print_ = print\n"
        + total_that(body).replace(
            "    return list(",
            "    print_(file=sys.stdout); sys.stdout.write('')\n    return list(",
        ),
    )
    [check] = failed(result)
    assert (check.function, result.score) == ("total", 6)
    assert words in check.message


def test_a_hang_names_its_smallest_input_and_line(grade_toy):
    body = "while 3 in numbers: pass\nreturn sum(numbers)"
    [check] = failed(grade_toy("lists", total_that(body)))
    assert check.counterexample == "total([3])"
    assert check.lines[0].text == "while 3 in numbers: pass"


def test_a_slow_call_within_the_step_budget_passes(grade_toy):
    body = "if numbers == []:\n    for _ in range(2_500_000): pass\nreturn sum(numbers)"
    assert grade_toy("lists", total_that(body)).score == 10


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1 / 0", "raised ZeroDivisionError"),
        ("exit()", "exits"),
        ("input()", "asks for input"),
        ("__import__('os')._exit(0)", "ended the whole program"),
        ("while True: pass", "did not finish"),
        ("__import__('time').sleep(60)", "slept"),
    ],
)
def test_functions_defined_before_the_top_level_stops_are_graded(grade_toy, line, words):
    result = grade_toy("lists", f"{UNIQUE}{line}\n{TOTAL}")
    [notice], [check] = result.notices, failed(result)
    assert notice.message.startswith("Line 3 ")
    assert words in notice.message
    assert check.message == "total had not been defined when your file stopped."


def test_a_slow_top_level_is_waited_for(grade_toy):
    result = grade_toy("lists", f"import time\ntime.sleep(0.2)\n{TOTAL}{UNIQUE}")
    assert (result.score, result.notices) == (10, [])


def test_a_cell_runs_after_an_earlier_one_fails(grade_toy):
    result = grade_toy("lists", f"{TOTAL}def broken(:\n1 / 0\n{UNIQUE}", cells=(1, 3, 4, 5))
    assert (result.score, len(result.notices)) == (10, 2)


def test_a_helper_named_like_a_standard_module_is_the_students_own(grade_toy):
    helpers = {"json.py": TOTAL.encode(), "lib/queue.py": UNIQUE.encode()}
    source = "from json import total\nfrom lib.queue import unique"
    assert grade_toy("lists", source, helpers=helpers).score == 10


@pytest.mark.parametrize(
    "below",
    [
        "max(depth(n - 1) for _ in [0])",
        "sum(map(depth, [n - 1]))",
        "list(map(depth, [n - 1]))[0]",
        "(any(depth(n - 1) < 0 for _ in [0]) or n - 1)",
        "min([n - 1], key=depth)",
        "set().union(map(depth, [n - 1])).pop()",
        "(n - 1 in map(depth, [n - 1]) and n - 1)",
    ],
)
def test_recursion_through_builtins_may_go_deep_even_under_the_meter(grade_toy, below):
    body = (
        f"depth = lambda n: n and 1 + {below}\n"
        "if numbers == []:\n    for _ in range(2_500_000): pass\n    assert depth(2900) == 2900\n"
        "return sum(numbers)"
    )
    assert grade_toy("lists", total_that(body)).score == 10
