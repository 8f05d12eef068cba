import random
from typing import Any

from grader.questions import (
    Names,
    Number,
    Part,
    Problem,
    Question,
    Slip,
    Steps,
    markdown_table,
    reference,
    row_picture,
)

question = Question(title="Merge sort by hand")
solution = reference("mergesort")
Merge = tuple[int, list[int], list[int]]


def merges(items: list[int], round_up: bool = False, depth: int = 0) -> list[Merge]:
    """Each one's depth and its two sorted halves, in the order in which they happen."""
    if len(items) < 2:
        return []
    middle = (len(items) + round_up) // 2
    left, right = items[:middle], items[middle:]
    below = merges(left, round_up, depth + 1) + merges(right, round_up, depth + 1)
    return [*below, (depth, sorted(left), sorted(right))]


def results(done: list[Merge]) -> list[list[str]]:
    return [[str(item) for item in solution.merge(left, right)] for _, left, right in done]


def comparisons(left: list[int], right: list[int]) -> int:
    return sum(item <= min(left[-1], right[-1]) for item in left + right)


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    return {"items": chance.sample(range(10, 100), 7)}


@question.requires
def one_half_runs_out_early(items: list[int]) -> bool:
    return len(items) // 2 < comparisons(*merges(items)[-1][1:]) < len(items) - 1


@question.pose
def pose(items: list[int]) -> Problem:
    done = merges(items)
    slips = [
        Slip(
            "makes the left half the larger",
            results(merges(items, round_up=True)),
            "That is another textbook's convention. Here the left half is rounded down.",
        ),
        Slip(
            "merges level by level",
            results(sorted(done, key=lambda merge: -merge[0])),
            "The left half is sorted completely before the right half is touched.",
        ),
    ]
    rows = [
        [step, *(" ".join(map(str, half)) for half in halves), comparisons(*halves)]
        for step, (_, *halves) in enumerate(done, 1)
    ]
    return Problem(
        picture=lambda: row_picture(f"The list {', '.join(map(str, items))}.", items),
        parts=[
            Part(
                "merges",
                "The list that each merge makes",
                Steps(len(done), Names(map(str, items))),
                results(done),
                points=8,
                slips=slips,
            ),
            Part(
                "comparisons",
                "How many comparisons does the last merge make?",
                Number("comparisons"),
                rows[-1][-1],
                points=2,
                slips=[
                    Slip(
                        "goes on comparing after one half has run out",
                        lambda said: said in (len(items) - 1, len(items)),
                        "What is left of the other half is just copied.",
                    )
                ],
            ),
        ],
        steps=len(done),
        worked=markdown_table(["Merge", "Left", "Right", "Comparisons"], rows),
    )
