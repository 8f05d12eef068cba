from collections import defaultdict


def coin_space(coins):
    def word(bits):
        return format(bits, f"0{coins}b").replace("0", "H").replace("1", "T")

    space = defaultdict(set)
    for bits in range(2**coins):
        space[word(bits)].update(word(bits ^ 1 << i) for i in range(coins))
    return space


def coin_plan(start, flips):
    for face in "TH":
        todo = [i for i, coin in enumerate(start) if coin != face]
        if len(todo) <= flips and (flips - len(todo)) % 2 == 0:
            plan, coins = [start], list(start)
            for i in todo + [0] * (flips - len(todo)):
                coins[i] = "HT"[coins[i] == "H"]
                plan.append("".join(coins))
            return tuple(plan)
    return None


def crossings(state, missionaries, cannibals, boat):
    sign, side = (1, "R") if state[2] == "L" else (-1, "L")
    return frozenset(
        (m, c, side)
        for m in range(missionaries + 1)
        for c in range(cannibals + 1)
        if (m == 0 or m >= c) and (m == missionaries or missionaries - m >= cannibals - c)
        if (a := sign * (state[0] - m)) >= 0 and (b := sign * (state[1] - c)) >= 0 and 0 < a + b <= boat
    )


def layers(first, *sizes):
    found, seen = [{first}], {first}
    while found[-1]:
        found.append({t for s in found[-1] for t in crossings(s, *sizes)} - seen)
        seen |= found[-1]
    return found[:-1]


def river_space(missionaries, cannibals, boat):
    return set().union(*layers((missionaries, cannibals, "L"), missionaries, cannibals, boat))


def river_plan(missionaries, cannibals, boat):
    """Backwards from the goal: every crossing can be undone."""
    plan = []
    for layer in reversed(layers((0, 0, "R"), missionaries, cannibals, boat)):
        if plan:
            plan.append(max(layer & crossings(plan[-1], missionaries, cannibals, boat)))
        elif (missionaries, cannibals, "L") in layer:
            plan = [(missionaries, cannibals, "L")]
    return plan or None
