from grader import Mistakes

mistakes = Mistakes()

mistakes.edit(
    "hanoi",
    "has no base case for 0 discs",
    {"n == 0:\n        return []": "n == 1:\n        return [(source, target)]"},
    hint="With no discs there is nothing to do. Does your recursion stop when it starts at 0?",
)
mistakes.edit(
    "hanoi",
    "always takes peg 2 for the spare",
    {"spare = 6 - source - target": "spare = 2"},
    hint="The spare is the peg that is neither source nor target, so it differs from call to call.",
)
mistakes.edit(
    "hanoi",
    "parks the smaller discs on the target",
    {"hanoi(n - 1, source, spare)": "hanoi(n - 1, source, target)"},
    hint="The largest disc can move only to an empty peg. Where must all the others wait?",
)
mistakes.edit(
    "hanoi",
    "fetches the smaller discs from the wrong peg",
    {"hanoi(n - 1, spare, target)": "hanoi(n - 1, source, target)"},
    hint="After the largest disc has moved, on which peg are the others?",
)
mistakes.edit(
    "hanoi",
    "leaves the smaller discs on the spare peg",
    {", *hanoi(n - 1, spare, target)": ""},
    hint="Once the largest disc is home, the rest must follow. Do you keep the moves of both "
    "calls?",
)
mistakes.edit(
    "hanoi",
    "moves the largest disc by way of the spare peg",
    {
        "source, spare), (source, target), *hanoi(n - 1, spare, target)": ""
        "source, target), (source, spare), *hanoi(n - 1, target, source), (spare, target), "
        "*hanoi(n - 1, source, target)"
    },
    hint="A disc may go between any two pegs. The largest need move only once.",
)
mistakes.edit(
    "hanoi",
    "writes each move as (to, from)",
    {"(source, target), *": "(target, source), *"},
    hint="A move names first the peg that the disc leaves.",
)
mistakes.edit(
    "hanoi_iterative",
    "treats every number of discs as odd",
    {"n % 2 == 1": "True"},
    hint="Play two discs and three by hand. Where does the smallest disc go first?",
)
mistakes.edit(
    "hanoi_iterative",
    "has the odd and even cases the wrong way round",
    {"n % 2 == 1": "n % 2 == 0"},
    hint="Your tower is heading for the spare peg. Try a single disc by hand.",
)
mistakes.edit(
    "hanoi_iterative",
    "uses the pattern for pegs 1 to 3 whatever the pegs",
    {
        "[other, target, source]": "[2, 3, 1]",
        "[target, other, source]": "[3, 2, 1]",
        "pegs[a].pop()": "pegs[a].pop() if pegs[a] else 0",
    },
    hint="Say the spec's pattern in terms of source, target and spare, and not of 1, 3 and 2.",
)
mistakes.edit(
    "hanoi_iterative",
    "ignores the limit",
    {"min(limit, 2**n - 1)": "2**n - 1"},
    hint="Stop as soon as you have `limit` moves, even though the tower has not arrived.",
)
mistakes.edit(
    "hanoi_iterative",
    "makes one move more than the limit",
    {"min(limit,": "min(limit + 1,"},
    hint="Try a limit of 0. Do you test the count before a move or after it?",
)
mistakes.edit(
    "hanoi_iterative",
    "stops one move before the tower is complete",
    {"2**n - 1": "2**n - 2"},
    hint="range stops before its end. Count the turns of your loop for a single disc.",
)
