"""Plain pytest: one test for each function, since one for each case would be far slower."""

import importlib
import sys

import assertions
import pytest

sys.setrecursionlimit(10_000)


@pytest.mark.parametrize("name", assertions.CASES)
def test_function(name):
    assertions.check_function(importlib.import_module(assertions.EXERCISE), name)
