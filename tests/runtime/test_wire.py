import collections
import decimal
import enum
import fractions

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.kinds.text import literal
from grader.runtime import wire

atoms = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.integers(-(10**400), 10**400)
    | st.floats(allow_nan=False)
    | st.text(max_size=5)
)
keys = st.recursive(
    atoms, lambda inner: st.tuples(inner, inner) | st.frozensets(inner), max_leaves=4
)
values = st.recursive(
    keys | st.sets(keys),
    lambda inner: st.lists(inner) | st.dictionaries(keys, inner) | st.tuples(inner),
    max_leaves=15,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(values)
def test_plain_data_survives_the_wire_and_its_literal(value):
    assert wire.loads_untrusted(wire.dumps(value).encode()) == value
    assert eval(literal(value), {"math": __import__("math")}) == value


pieces = st.sampled_from(
    [
        *'[]{},:1-"',
        '"t"',
        '"d"',
        '"s"',
        '"f"',
        '"i"',
        '"o"',
        '"r"',
        '{"s":[',
        '{"d":[[',
        "null",
        "]}",
    ]
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.binary(max_size=20) | st.lists(pieces, max_size=12).map("".join).map(str.encode))
def test_junk_is_a_value_error_or_printable_data(data):
    try:
        value = wire.loads_untrusted(data)
    except ValueError:
        return
    assert isinstance(literal(value), str)


@pytest.mark.parametrize(
    "data",
    [
        b"[" * 500 + b"]" * 500,
        b"[" * 200_000,
        b'{"s":[[1]]}',
        b'{"d":[[1],[]]}',
        b"9" * 5000,
        wire.to_json({"s": [{"i": hex(i * (2**61 - 1))} for i in range(1000)]}).encode(),
    ],
    ids=["deep", "unclosed", "unhashable", "uneven", "long decimal", "colliding"],
)
def test_hostile_replies_are_refused(data):
    with pytest.raises(ValueError):
        wire.loads_untrusted(data)


class Liar(int):
    def __eq__(self, other):
        return True

    __hash__ = int.__hash__


@pytest.mark.parametrize(
    ("value", "content"),
    [
        (collections.deque([1, 2]), [1, 2]),
        (collections.defaultdict(int, a=1), {"a": 1}),
        (collections.namedtuple("Pair", "a b")(1, 2), (1, 2)),
        ({1: 2}.keys(), {1}),
        (fractions.Fraction(10**30), 10**30),
        (decimal.Decimal(7), 7),
        (enum.IntEnum("Level", "LOW").LOW, 1),
        (Liar(3), 3),
        (10**5000, 10**5000),
    ],
    ids=lambda value: type(value).__name__,
)
def test_values_are_read_by_content(value, content):
    decoded = wire.loads(wire.dumps(value))
    assert decoded == content
    assert type(decoded) is type(content)
