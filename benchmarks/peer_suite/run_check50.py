"""check50: one check for each function."""

import sys
from pathlib import Path

import check50
import check50.py

sys.path.append(str(Path(__file__).parent))
import assertions


def check_of(name):
    def check():
        sys.setrecursionlimit(10_000)
        try:
            assertions.check_function(check50.py.import_(f"{assertions.EXERCISE}.py"), name)
        except Exception as error:
            raise check50.Failure(repr(error)) from error

    check.__name__ = check.__doc__ = name
    return check50.check()(check)


globals().update({name: check_of(name) for name in assertions.CASES})
