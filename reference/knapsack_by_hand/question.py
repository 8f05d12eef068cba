import random
from typing import Any

from grader import Scene, Wrong, kinds
from grader.questions import Names, Number, Part, Problem, Question, Slip, Table, reference

question = Question(title="The knapsack table by hand")
solution = reference("knapsack")
Items = list[list[int]]


def table_of(items: Items, capacity: int, best: Any) -> dict[tuple[int, int], int]:
    return {
        (i, room): best(items[: i + 1], room)
        for i in range(len(items))
        for room in range(1, capacity + 1)
    }


def optimum(items: Items, room: int) -> int:
    return solution.knapsack(items, room)[0]


def with_repeats(items: Items, room: int) -> int:
    return optimum([item for item in items for _ in range(room // item[0])], room)


def by_ratio(items: Items, room: int) -> list[int]:
    chosen = []
    for index in sorted(range(len(items)), key=lambda i: -items[i][1] / items[i][0]):
        if items[index][0] <= room:
            chosen.append(index)
            room -= items[index][0]
    return sorted(chosen)


@question.draw
def draw(chance: random.Random) -> dict[str, Any]:
    items = [[chance.randint(1, 5), chance.randint(2, 15)] for _ in range(4)]
    return {"items": items, "capacity": chance.randint(6, 7)}


@question.requires
def greed_fails_and_repeats_would_pay(items: Items, capacity: int) -> bool:
    greedy = sum(items[index][1] for index in by_ratio(items, capacity))
    return greedy < optimum(items, capacity) < with_repeats(items, capacity)


@question.pose
def pose(items: Items, capacity: int) -> Problem:
    best, selection = solution.knapsack(items, capacity)
    key = table_of(items, capacity, optimum)

    def check_chosen(chosen: list[str]) -> None:
        if len(set(chosen)) < len(chosen):
            raise Wrong("An item can be taken only once.")
        weight, value = (sum(items[int(index)][field] for index in chosen) for field in (0, 1))
        if weight > capacity:
            raise Wrong(f"Those items weigh {weight}, and do not fit.")
        if value < best:
            raise Wrong(f"Those items are worth {value}, and others that fit are worth more.")

    slips = [
        Slip(
            "takes an item more than once",
            table_of(items, capacity, with_repeats),
            "After taking an item, look in the row above.",
        ),
        Slip(
            "leaves out an item that fits exactly",
            table_of(items, capacity, lambda some, room: optimum(some, room - 1)),
        ),
    ]
    greedy = [str(index) for index in by_ratio(items, capacity)]
    rooms = range(1, capacity + 1)
    return Problem(
        picture=lambda: kinds.items().draw(Scene(args=(items, capacity))),
        parts=[
            Part(
                "table",
                "The table: a row for each item, a column for each amount of room",
                Table(range(len(items)), Number(), columns=rooms),
                key,
                points=7,
                slips=slips,
            ),
            Part(
                "chosen",
                "The items in a best selection",
                Names(map(str, range(len(items)))),
                [str(index) for index in sorted(selection)],
                points=3,
                check=check_chosen,
                slips=[
                    Slip(
                        "takes items greedily, by value for weight",
                        lambda chosen: sorted(chosen) == greedy,
                        "Walk back through the table from its last cell.",
                    )
                ],
            ),
        ],
        steps=len(key),
        worked="Each cell is the larger of the cell above, and the item's value plus the cell "
        "in the row above that has "
        f"the item's weight less room. The last cell is {best}. Walking back from it, an item "
        "is taken wherever a cell "
        "differs from the one above.",
    )
