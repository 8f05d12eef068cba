import itertools
import random

import pytest

from grader.kinds.orders import MAX_LENGTH, OrderError, read_order

# Slowest first. The spellings in each row have the same order.
LADDER = [
    ["1/n", "n^-1", "n⁻¹"],
    ["1", "O(1)", "42", "n/n", "n^0", "log 2", "3!", "1 + 1/n", "n^(1/log n)"],
    ["log log n", "lglgn", "ln(ln(n))", "log log n^2"],
    [
        *("log n", "lg n", "ln n", "O(log2(n))", "log₂n", "log₂(n)", "log_2 n", "log_2(n)", "LOGN"),
        *("log10(n)", "log_{10} n", "log(n, 2)", "log n^2", "log(n²)", "log 2n", "log(3n + 1)"),
        *("⌊log₂ n⌋ + 1", "log2n", "logₑ n", "log(n)/log(2)", "log n/2", "lg(n/2)", "log √n"),
        *("log 2 n", "log_2n", "ln2n", "log 10 n", "O(lg(N))", "log3(n)", "log3n", "log 0.5n"),
    ],
    ["log^2 n", "log²n", "log(n)^2", "(log n)²", "log n log n", "log₂²n", "log2^2(n)", "lg**2(n)"],
    ["sqrt n", "√n", "sqrt(n)", "n^(1/2)", "n**0.5", "n^.5", "sqrt(n + 1)", "n^½", r"\sqrt{n}"],
    ["n/log n"],
    [
        *("n", "O(3n)", "o(N)", "θ(n)", "Θ (n)", "THETA(n)", "2n + n", "n/2", "n·3", "n 2", "𝑛"),
        *("n(n+1) - n^2", "(n+1)² - n²", "2^log n", "log(2^n)", "log 2^n", "n²/(n + 1)", "O[n]"),
        *("big-O(n)", "Big Theta(n)", "O(2n) + O(n)", "n + log n", "n − 1", "\tn\n", "n¹", "𝒪(n)"),
    ],
    ["n log log n"],
    [
        *("n log n", "O(N log N)", "nlogn", "nlgn", "nlnn", "n*log(n)", "n·lg n", "log(n)n"),
        *("(n/2) log2 n", "n/2 * log n", "log n * n", "log(n!)", "log n!", "log(n^n)", "n(log n)"),
        *(r"$\Theta(n \cdot \log n)$", "O(n) × O(log n)", "n.log(n)", "nlog₂n", "nlog2n", "logn n"),
        *("n l o g n", "log(n)·n/2 + n", "n log(n^2)", "n ln2n", "nln2(n)", "logn2n"),
    ],
    ["n^1.5", "n sqrt n", "n^(3/2)", "n√n"],
    [
        *("O(n^2)", "Θ(n²)", "Theta(n**2)", "n*n", "O(n^2 + n)", "nn", "n(n-1)/2", "n * * 2"),
        *("O ( n ^ 2 )", "n^{2}", "4^lg n", "-n + n^2", "Ｏ（ｎ＾２）", "0.5n² - 0.5n", "n^2.0"),
    ],
    ["n² log n", "n^2logn", "n^2 lg(n)"],
    ["n^log2(7)", "7^lg n"],
    ["n^5", "n⁵", "n·n²·n²", "n^3(n^2 - 1)/2", "(n^2)^2 n", "n^(2+3)"],
    ["n^10", "n¹⁰", "(n + 1)^10"],
    ["n^log n"],
    ["2^sqrt n"],
    ["2^(n/2)", "sqrt(2^n)", "sqrt(2)^n"],
    ["2^n", "2ⁿ", "2**(n+1)", "2ⁿ⁺¹ - 1", "2^n + n^100"],
    ["n 2^n", "n·2ⁿ"],
    ["e^n"],
    ["4^n", "2^(2n)", "(2^n)^2", "2^n 2^n"],
    ["(n-1)!", "n!/n"],
    ["n!", "n(n-1)!"],
    ["(n+1)!", "n·n!"],
    ["n^n", "2^(n lg n)"],
    ["2^(n^2)", "2^n^2"],
    ["2^2^n"],
]


def fit(text, truth, variables="n"):
    return read_order(text, variables).fit(read_order(truth, variables))


@pytest.mark.parametrize("row", LADDER, ids=lambda row: row[0])
def test_spellings_of_one_order_are_all_tight(row):
    assert {text: fit(text, row[0]) for text in row} == dict.fromkeys(row, "tight")


def test_a_faster_order_is_loose_and_a_slower_one_is_false():
    for slower, faster in itertools.combinations(LADDER, 2):
        assert fit(faster[-1], slower[0]) == "loose", (faster[-1], slower[0])
        assert fit(slower[-1], faster[0]) == "false", (slower[-1], faster[0])


@pytest.mark.parametrize(
    ("text", "truth", "verdict"),
    [
        ("O(bᵈ)", "b^d", "tight"),
        ("1 + b + b^2 + b^d", "b^d", "tight"),
        ("(b^(d+1) - 1)/(b - 1)", "b^d", "tight"),
        ("b^(d+1)", "b^d", "loose"),
        ("b^d", "b^(d/2)", "loose"),
        ("sqrt(b^d)", "b^(d/2)", "tight"),
        ("sqrt(b)^d", "b^(d/2)", "tight"),
        ("b^d/2", "b^d", "tight"),
        ("b^m", "b^d", "false"),
        ("d^b", "b^d", "false"),
        ("mb", "b*m", "tight"),
        ("b × m", "bm", "tight"),
        ("b^m", "b*m", "loose"),
        ("b + m", "b*m", "false"),
        ("O(|E| + |V|)", "V+E", "tight"),
        ("v + 2e", "V+E", "tight"),
        ("VE", "V+E", "loose"),
        ("E", "V+E", "false"),
        ("V log V + E lg V", "(V + E) log V", "tight"),
        ("(V + E) log(V + E)", "(V + E) log V", "loose"),
        ("log_b(d)", "log d / log b", "tight"),
    ],
)
def test_several_variables(text, truth, verdict):
    assert fit(text, truth, "bdmVE") == verdict


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (None, "not text"),
        (1, "not text"),
        ("  ", "empty"),
        ("O()", "out of place"),
        ("O(n", "not closed"),
        ("n)", "out of place"),
        ("n +", "ends too soon"),
        ("log", "ends too soon"),
        ("m", "in n only"),
        ("linear", "in n only"),
        ("O(n2)", "n\\^2 or 2\\*n"),
        ("Ω(n)", "lower bound"),
        ("Omega(n)", "lower bound"),
        ("n or n^2", "in n only"),
        ("n, n^2", "out of place"),
        ("0(n)", "not positive"),
        ("n - n^2", "not positive"),
        ("n/0", "divides by zero"),
        ("log_1 n", "divides by zero"),
        ("log(-n)", "not positive"),
        ("9^9^9^9", "too large"),
        ("999!", "too large"),
        ("n^n^n^n^n", "too complicated"),
        ("(" * 90 + "n" + ")" * 90, "nested"),
        ("log" * 60 + "n", "nested"),
        ("n+" * MAX_LENGTH + "n", "longer"),
        ("n " * 10**6, "longer"),
        ("__import__('os')", "out of place"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_says_why(text, reason):
    with pytest.raises(OrderError, match=reason):
        read_order(text)


def test_random_polylogarithms_rank_as_their_exponents_do():
    rng = random.Random(0)

    def written():
        powers = {(rng.randint(0, 3), rng.randint(0, 2)) for _ in range(rng.randint(1, 3))}
        terms = []
        for a, b in sorted(powers, key=lambda _: rng.random()):
            ns = rng.choice([["n"] * a, [f"n^{a}"], [f"N**{a}"], [f"n{'⁰¹²³'[a]}"]])
            logs = rng.choice([["log(n)"] * b, [f"(lg n)^{b}"], [f"ln^{b}(n)"], ["log₂n"] * b])
            factors = [*ns, *logs]
            rng.shuffle(factors)
            terms.append(rng.choice(["*", " · ", " ", ""]).join([str(rng.randint(1, 9)), *factors]))
        return rng.choice(["{}", "O({})", "Θ( {} )", "theta({})"]).format("+".join(terms)), max(
            powers
        )

    for _ in range(500):
        (text, ours), (truth, theirs) = written(), written()
        verdict = "tight" if ours == theirs else "loose" if ours > theirs else "false"
        assert fit(text, truth) == verdict, (text, truth)


def test_any_text_is_refused_or_is_tight_for_itself():
    rng = random.Random(0)
    pieces = [*"nnnbd0129.e()()+-*/^^!_,²₂√Θ {}\0\ud800٣", "log", "ln", "999", "(n+b)", "(n-1)"]
    read = 0
    for _ in range(20_000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 9)))
        try:
            order = read_order(text, "nbd")
        except OrderError:
            continue
        read += 1
        assert order.fit(order) == "tight", text
    assert read > 1000
