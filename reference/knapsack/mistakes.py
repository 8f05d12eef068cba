from grader import Mistakes

Items = list[tuple[int, int]]
Answer = tuple[int, set[int]]

mistakes = Mistakes()


def greedy(items: Items, capacity: int, order: list[int]) -> Answer:
    chosen = set()
    for i in order:
        if items[i][0] <= capacity:
            chosen.add(i)
            capacity -= items[i][0]
    return sum(items[i][1] for i in chosen), chosen


@mistakes.variant(
    "knapsack",
    "takes items greedily, by value for weight",
    hint="That works when items can be split. Whole items can leave room that a poorer one would fill.",
)
def by_ratio(items: Items, capacity: int) -> Answer:
    order = sorted(range(len(items)), key=lambda i: -items[i][1] / items[i][0])
    return greedy(items, capacity, order)


mistakes.edit(
    "knapsack",
    "lets an item be taken more than once",
    {"best[i][room - weight]": "best[i + 1][room - weight]"},
    hint="When you add an item, could the cell that you build on already include it?",
)
mistakes.edit(
    "knapsack",
    "rejects an item that fits exactly",
    {"weight <= room": "weight < room"},
    hint="An item that weighs just as much as the room that is left still fits.",
)
