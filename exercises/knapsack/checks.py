from grader import Exercise, Wrong, kinds, show

Answer = tuple[int, set[int]]

exercise = Exercise(title="0/1 knapsack", topic="Dynamic programming")
knapsack = exercise.function("knapsack", returns=Answer, kind=kinds.items())


@knapsack.answer(points=4, alike=lambda answer: answer[0])
def value(answer: Answer, expected: Answer) -> None:
    """The value is the best total that fits."""
    if answer[0] != expected[0]:
        raise Wrong(f"You returned a value of {show(answer[0])}, but the best is {expected[0]}.")


def worth(items: list[tuple[int, int]], capacity: int, answer: Answer) -> object:
    """Selections that differ only by ties fit alike and are worth the same."""
    taken = [items[i] for i in answer[1] if 0 <= i < len(items)]
    fits = sum(weight for weight, _ in taken) <= capacity
    return answer[0], len(taken) == len(answer[1]), fits, sum(value for _, value in taken)


@knapsack.answer(points=4, alike=worth)
def selection(
    items: list[tuple[int, int]], capacity: int, answer: Answer, expected: Answer
) -> None:
    """The chosen items fit, and are worth the best total."""
    chosen = sorted(answer[1])
    for index in chosen:
        if not 0 <= index < len(items):
            raise Wrong(f"You chose {show(index)}, which is not the index of an item.")
    weight, total = (sum(items[i][field] for i in chosen) for field in (0, 1))
    if weight > capacity:
        raise Wrong(f"Your items weigh {weight}, which is over the capacity of {capacity}.")
    if total != expected[0]:
        raise Wrong(f"Your items are worth {total}, but the best selection is worth {expected[0]}.")


knapsack.cost("It takes O(len(items) × capacity) steps.", points=2)
