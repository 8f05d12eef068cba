"""A mistake gives different results in different styles of solution, so some are listed in each."""

from grader import Mistakes

Items = list[tuple[int, int]]
Answer = tuple[int, set[int]]

mistakes = Mistakes()

# Pieces of the reference.
FIRST = "    # best[i][room] is"
SKIP = "            best[i + 1][room] = best[i][room]\n"
CHOICE = "max(best[i][room], best[i][room - weight] + value)"
BACKWARDS = "reversed(range(len(items)))"
TAKEN = "best[i + 1][room] != best[i][room]"
SPEND = "room -= items[i][0]"
RESULT = "return best[-1][capacity], chosen"


def mistake(name: str, hint: str, *styles: dict[str, str]) -> None:
    for edits in styles:
        mistakes.edit("knapsack", name, edits, hint=hint)


def starting(statement: str) -> dict[str, str]:
    return {FIRST: f"    {statement}\n{FIRST}"}


def greedily(key: str, otherwise: str = "pass") -> dict[str, str]:
    return starting(f"""chosen = set()
    rank = lambda w, v: {key}
    for i, (weight, value) in sorted(enumerate(items), key=lambda pair: rank(*pair[1])):
        if weight <= capacity:
            chosen.add(i)
            capacity -= weight
        else:
            {otherwise}
    return sum(items[i][1] for i in chosen), chosen""")


GREEDY = "No fixed order of items is always best. Each must be tried both in and out."
mistake(
    "takes items greedily, by value for weight",
    "That works when items can be split. Whole items can leave room that a poorer one would fill.",
    greedily("-v / w"),
    greedily("-v / w", "break"),
)
mistake("takes items greedily, the most valuable first", GREEDY, greedily("-v"))
mistake("takes items greedily, the lightest first", GREEDY, greedily("w"), greedily("(w, -v)"))
mistake(
    "takes every item that fits, without comparing that with leaving it out",
    "An item that fits may still be a bad choice. Each cell is the better of two options.",
    {CHOICE: "best[i][room - weight] + value"},
    greedily("0"),
)
mistake(
    "lets an item be taken more than once",
    "When you add an item, could the cell that you build on already include it? Look at the row "
    "that you read, the direction of your loop, and whether your rows are really separate lists.",
    {"best[i][room - weight]": "best[i + 1][room - weight]"},
)
mistake(
    "rejects an item that fits exactly",
    "An item that weighs just as much as the room that is left still fits.",
    {"weight <= room": "weight < room"},
)
mistake(
    "lets in an item that is too heavy",
    "Test that the item fits first. A negative index does not fail: it reads from the list's end.",
    {"if weight <= room:": "if weight <= room + capacity + 1:"},
    {"if weight <= room:": "if True:"},
)
mistake(
    "forgets the best so far where an item does not fit",
    "If the item is too heavy for a cell, the best without it still stands.",
    {SKIP: ""},
)
mistake(
    "does not take an item's weight off the room that is left",
    "An item's value adds to the best for the room that remains once it is in.",
    {"best[i][room - weight]": "best[i][room]"},
)
mistake(
    "never considers the last item",
    "A table with a row for no items needs len(items) + 1 rows. Check the ends of your ranges.",
    starting("items = items[:-1]"),
)
mistake(
    "never considers the first item",
    "Row i of the table and index i of the list are one apart. Check the ends of your ranges.",
    {"if weight <= room:": "if weight <= room and i:"},
)
mistake(
    "looks only at selections that fill the knapsack exactly",
    "The best selection may leave room to spare.",
    {
        "    for i, (weight, value)": "    best[0][1:] = [-(10**30)] * capacity\n"
        "    for i, (weight, value)",
        RESULT: "return (best[-1][capacity], chosen) if best[-1][capacity] >= 0 else (0, set())",
    },
)
mistake(
    "treats equal items as one",
    "The list may repeat a pair, and each copy can be taken. Tell items apart by their index.",
    starting("items = [(capacity + 1, 0) if x in items[:i] else x for i, x in enumerate(items)]"),
)
mistake(
    "reads each pair as (value, weight)",
    "The weight comes first.",
    starting("items = [(weight, value) for value, weight in items]"),
)
mistake(
    "gives up at the first item that is too heavy",
    "Items come in no particular order, so a later one may still fit.",
    starting("items = items[: next((i for i, x in enumerate(items) if x[0] > capacity), None)]"),
)

mistake(
    "does not give up an item's room while tracing back",
    "Once an item is chosen, the others had that much less room.",
    {SPEND: "pass"},
)
mistake(
    "traces back from the first item instead of the last",
    "The answer stands in the table's last row, so the choices are undone from there.",
    {BACKWARDS: "range(len(items))"},
)
mistake(
    "stops tracing back before the first item",
    "range() leaves out its end, also when it counts down.",
    {BACKWARDS: "range(len(items) - 1, 0, -1)"},
)
mistake(
    "numbers the chosen items from 1",
    "Row i of the table is about the item at index i - 1.",
    {"chosen.add(i)": "chosen.add(i + 1)"},
)
mistake(
    "returns indices into a reordered or filtered list",
    "`chosen` holds positions in the list that you were given. Carry each item's index with it.",
    starting("items = sorted(items)"),
    starting("items = sorted(items, key=lambda item: item[0])"),
    starting("items = sorted(items, key=lambda item: -item[1] / item[0])"),
    starting("items = [item for item in items if item[0] <= capacity]"),
    starting("items = [item for item in items if item[1]]"),
)
mistake(
    "finds an item's index by searching for its pair",
    "Two items may be the same pair, and index() always finds the first.",
    {"chosen.add(i)": "chosen.add(items.index(items[i]))"},
    {
        "chosen = set()": "chosen = []",
        "chosen.add(i)": "chosen.append(items.index(items[i]))",
    },
)
mistake(
    "traces back through the last row alone",
    "One row gives the best values, but not which items were used for them. Keep a record for each "
    "item.",
    {TAKEN: "items[i][0] <= room and best[-1][room] == best[-1][room - items[i][0]] + items[i][1]"},
)
mistake(
    "returns the items themselves, not their indices",
    "`chosen` holds positions in `items`.",
    {"chosen.add(i)": "chosen.add(items[i])"},
)
mistake(
    "returns the value alone",
    "The result is a pair: the best value, and the indices of the items that reach it.",
    {RESULT: "return best[-1][capacity]"},
)
mistake(
    "never fills in its selection",
    "Once the table is full, walk back through it to see which items were taken.",
    {RESULT: "return best[-1][capacity], set()"},
)


@mistakes.symptom(
    "knapsack",
    "counts an item more than once in its value",
    hint="Your value can be reached only with a second copy of an item. Could the cell that you "
    "build on already include it?",
)
def unbounded(items: Items, capacity: int, answer: Answer, expected: Answer) -> bool:
    if answer[0] <= expected[0]:
        return False
    best = [0] * (capacity + 1)
    for weight, value in items:
        for room in range(weight, capacity + 1):
            best[room] = max(best[room], best[room - weight] + value)
    return answer[0] == best[capacity]
