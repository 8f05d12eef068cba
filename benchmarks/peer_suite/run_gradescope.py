"""gradescope-utils: run in a submission's folder, it prints `results.json`."""

import importlib
import sys
import unittest

import assertions
from gradescope_utils.autograder_utils.decorators import weight
from gradescope_utils.autograder_utils.json_test_runner import JSONTestRunner


def test_of(name):
    @weight(5)
    def test(_self):
        assertions.check_function(importlib.import_module(assertions.EXERCISE), name)

    return test


sys.path.append(".")
sys.setrecursionlimit(10_000)
tests = type("Tests", (unittest.TestCase,), {f"test_{n}": test_of(n) for n in assertions.CASES})
JSONTestRunner().run(unittest.defaultTestLoader.loadTestsFromTestCase(tests))
