"""otter-grader: a test file, of which each function gets a copy with its own `name`."""

from otter.test_files import test_case

OK_FORMAT = False
name = "FUNCTION"


@test_case(points=5)
def test_function(env):
    import sys
    from types import SimpleNamespace

    sys.path.append("SUITE")
    import assertions

    sys.setrecursionlimit(10_000)
    assertions.check_function(SimpleNamespace(**env), "FUNCTION")
