"""Every limit on a submission. Steps decide grades; seconds only catch what steps cannot count."""

SMALL_STEPS = 3_000_000
LARGE_STEPS = 10_000_000
"""For one large case, and for the file's top level."""
HEAVY_STEPS = 100_000_000
"""For one large case of a kind that takes seconds by design."""
SLOW_STEPS = 1_000_000
"""For one large case of a function that has already lost its cost marks."""
SLOW_TOTAL_STEPS = 3_000_000
SURVEY_STEPS = 20_000
"""For exploring which tiny inputs an endless loop shows on. It never decides a grade."""

GROWTH_FACTOR = 16
GROWTH_SMALL_STEPS = 125_000
GROWTH_LIMIT = 64
GROWTH_FLOOR = 500

# After this long a call is rerun under the meter. No computer spends its step budget so soon.
SMALL_TRIGGER = 0.02
LARGE_TRIGGER = 0.04
HEAVY_TRIGGER = 5.0
LOAD_TRIGGER = 0.1
LOAD_SECONDS = 2.0
SECONDS_PER_HEARTBEAT = 0.5
"""Added to a metered call's clock for each 100,000 steps, so that counted work meets the budget."""
VINDICATED_SECONDS = 10.0
"""For a call that the meter has seen finish."""

RECURSION_ERRORS = 20
"""Each is slow to raise, so a function that has raised this many is called no more."""


def clock_seconds(functions: int, *, large: bool) -> float:
    """Shared out, so that a file in which every function hangs still gets its result quickly."""
    return max(0.5, 3 / functions) if large else max(0.35, 1.5 / functions)
