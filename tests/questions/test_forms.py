"""Answers are read as people type them."""

import math
import random

import pytest

from grader.exercise.by_hand.typed import UnreadableAnswers, code_in, read_answers
from grader.questions import (
    Claim,
    Edges,
    Growth,
    Name,
    Names,
    Number,
    Part,
    Problem,
    Steps,
    Table,
    Unreadable,
    YesNo,
)

NODES = Names("ABCDE")
EDGES = Edges(["AB", "BC", "CD"])
DIST = Table("ABC", Number())
LISTS = Steps(4, Names("ABCDE", priorities=True))
GRID = Table([0, 1], Number(), columns=[1, 2])
SPELLINGS = [
    (NODES, list("ABC"), ["A, B, C", "a b c", "A->B->C", "A → B → C", "abc", "['A', 'B', 'C']"]),
    (NODES, [], ["none", "[]", "-", "∅"]),
    (Number(), math.inf, ["inf", "∞", "Infinity", "+inf", "math.inf"]),
    (Number(), -5, ["-5", "−5", "- 5", "-5.0", "= -5"]),
    (Number(), 3072, ["3072", "3,072", "3*4^5", "3 x 4**5", "3·4⁵"]),
    (Number("calls"), 15, ["15 calls", "15 Calls.", "15"]),
    (YesNo(), "yes", ["Yes", "y", "TRUE", "yes."]),
    (Name("AB"), "-", ["-", "None", "nil"]),
    (EDGES, [("A", "B"), ("C", "D")], ["A-B, C-D", "ba dc", "(A,B) (D,C)", "AB 3, CD 4"]),
    (Claim(NODES), ["B"], ["no, B", "No because of node B", "B"]),
    (DIST, {"A": 0, "B": 4, "C": math.inf}, ["A=0, B=4, C=inf", "c: ∞; a: 0; b: 4", "0 4 inf"]),
    (
        LISTS,
        [["B", "C"], ["C"]],
        ["B C; C", "[B, C], [C]", "1: B(3) C(4)\n2: C(4)", "0: A\n1. bc\n2. c"],
    ),
    (GRID, {(0, 1): 5, (0, 2): 6, (1, 1): 7, (1, 2): 8}, ["5 6\n7 8", "[[5, 6], [7, 8]]"]),
]
PROBLEM = Problem(
    picture=str,
    steps=1,
    parts=[Part("order", "Order", NODES, list("ABC")), Part("dist", "Distance", DIST, {})],
)
ANSWERS = {"order": list("ABC"), "dist": {"A": 0, "B": 4, "C": 9}}
FILE = "sheet: 1234-5678\norder: A B C\ndist:\n  A: 0\n  B: 4\n  C: 9\n"


@pytest.mark.parametrize(("form", "value", "texts"), SPELLINGS)
def test_every_spelling_is_read_alike(form, value, texts):
    for text in [*texts, form.write(value)]:
        assert form.read(text.strip()) == value, text


@pytest.mark.parametrize(
    ("form", "text", "cause"),
    [
        (NODES, "A, Z", "“Z” is not one of"),
        (Number(), "4 or 5", "not a whole number"),
        (Number(), "99^99", "too large"),
        (EDGES, "A-C", "no edge from A to C"),
        (DIST, "0 4", "an entry for each"),
        (DIST, "A=1, A=2", "given twice"),
        (GRID, "0: 5 6 7", "3 entries, not 2"),
    ],
)
def test_what_cannot_be_read_says_why(form, text, cause):
    with pytest.raises(Unreadable, match=cause):
        form.read(text)


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        "\ufeff" + FILE.replace("\n", "\r\n"),
        FILE.upper(),
        "My answers\nName: Sample\n\n" + FILE.replace("\n", "\n\n"),
        "Sheet 1234 5678\n1. Order = a,b,c\ndist[A] = 0\ndist[B] = 4  # via A\ndist[C] = 9",
    ],
)
def test_a_file_is_read_however_it_was_saved(text):
    assert read_answers(PROBLEM, text.encode()) == ANSWERS
    assert code_in(text.encode()) == "1234-5678"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (FILE.replace("order", "ordr").encode(), "Start with “order:”"),
        (FILE.encode("utf-16"), "UTF-8"),
        (FILE.encode() * 1000, "longer than 20,000 bytes"),
        (FILE.encode() + b"order: B", "given twice"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(source, cause):
    with pytest.raises(UnreadableAnswers, match=cause):
        read_answers(PROBLEM, source)


def test_any_text_is_either_refused_or_written_back_to_the_same_answer():
    chance, read = random.Random(0), 0
    pieces = [*"ABCDZabn019²⁵ ,;:=-–>()[]^*.\n|?∞", "inf", "no", "yes", "log", "->", "step"]
    for form in [*(form for form, _, _ in SPELLINGS), Growth()]:
        for _ in range(1500):
            text = "".join(chance.choices(pieces, k=chance.randint(1, 8)))
            try:
                value = form.read(text)
            except Unreadable:
                continue
            read += 1
            if written := form.write(value).strip():
                assert form.read(written) == value, text
    assert read > 1000
