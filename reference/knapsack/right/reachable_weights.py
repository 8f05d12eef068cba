from dataclasses import dataclass, field


@dataclass(order=True)
class Selection:
    value: int
    indices: list = field(compare=False)


def knapsack(items, capacity):
    by_weight = {0: Selection(0, [])}
    for i, (weight, value) in enumerate(items):
        for used, old in sorted(by_weight.items()):
            new = Selection(old.value + value, old.indices + [i])
            if used + weight <= capacity:
                by_weight[used + weight] = max(by_weight.get(used + weight, new), new)
    best = max(by_weight.values())
    return best.value, best.indices
