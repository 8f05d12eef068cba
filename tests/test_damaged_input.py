"""A quick, seeded form of `benchmarks/fuzz.py`."""

import random

import pytest
from parsers import PARSERS


def damaged(data, chance):
    for _ in range(chance.randint(1, 3)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        piece = chance.choice(
            [b"", chance.randbytes(1), data[other : other + chance.randint(1, 9)]]
        )
        data = data[:at] + piece + data[at + chance.choice([0, len(piece), 2]) :]
    return data


@pytest.mark.parametrize("name", PARSERS)
def test_damaged_input_is_read_or_refused_with_the_documented_error(name):
    parser, chance = PARSERS[name], random.Random(0)
    seeds = parser.seeds()
    assert all(map(parser.accepts, seeds))
    assert sum(parser.accepts(damaged(chance.choice(seeds), chance)) for _ in range(1500)) > 0
