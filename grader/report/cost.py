"""Steps against size: the student's beside the reference's."""

import math

from grader.judge.result import CheckResult, Growth
from grader.kinds.pictures.svg import LINE_HEIGHT, Picture

_WIDTH, _HEIGHT = 170, 150


def measured(growth: Growth) -> str:
    pairs = zip(growth.steps, growth.sizes, strict=False)
    return ", and ".join(f"{steps:,} steps at {size:,}" for steps, size in pairs) + (
        f" {growth.grows}."
    )


def chart(check: CheckResult) -> str:
    """On a log scale, where faster growth is a steeper line."""
    if not (check.growth and check.growth[-1].stopped):
        return ""
    growth = check.growth[-1]
    powers = [math.log10(max(1, steps)) for steps in (*growth.steps, *growth.reference_steps)]
    low, high = math.floor(min(powers)), math.floor(max(powers)) + 1

    def height(steps: float) -> float:
        return -_HEIGHT * (math.log10(max(1, steps)) - low) / (high - low)

    picture = Picture(f"Steps against size. {check.message}", "Steps")
    for power in range(low, high + 1):
        picture.line([(-20, height(10**power)), (_WIDTH, height(10**power))], "faint")
        picture.text(-26, height(10**power), f"{10**power:,}", "small muted", "end")
    picture.line([(-20, -_HEIGHT), (-20, 0), (_WIDTH, 0)])
    for x, size in zip((0, _WIDTH), growth.sizes, strict=True):
        picture.text(x, 16, f"{size:,}", "small")
    picture.text(_WIDTH / 2, 16 + LINE_HEIGHT, growth.grows, "small")
    labels = []
    for name, counts, look in (
        ("Yours", growth.steps, "bad"),
        ("Reference", growth.reference_steps, "good"),
    ):
        points = [(x, height(steps)) for x, steps in zip((0, _WIDTH), counts, strict=False)]
        picture.line(points, look)
        for point in points:
            picture.circle(*point, 3, f"{look} head")
        factor = counts[-1] / max(1, counts[0])
        words = f"over {counts[-1]:,}" if name == "Yours" else f"{counts[-1]:,}"
        grown = f" ×{factor:,.0f}{'+' * (name == 'Yours')}" if len(counts) > 1 else ", stopped"
        labels.append((points[-1], name + grown, words, look))
    floor = -math.inf
    for (x, y), name, words, look in sorted(labels, key=lambda each: each[0][1]):
        y = max(y - LINE_HEIGHT / 2, floor)
        picture.text(x + 10, y, name, f"bold {look}", "start")
        picture.text(x + 10, y + LINE_HEIGHT, words, "small", "start")
        floor = y + 2 * LINE_HEIGHT + 2
    return picture.svg()
