State = tuple[int, int, str]


def coin_space(coins: int) -> dict[str, set[str]]:
    """Return a dict from every state to the set of states one flip away."""
    raise NotImplementedError


def coin_plan(start: str, flips: int) -> list[str] | None:
    """Return the states on the way to all heads or all tails in exactly this many flips."""
    raise NotImplementedError


def crossings(state: State, missionaries: int, cannibals: int, boat: int) -> set[State]:
    """Return the states that one legal crossing leads to."""
    raise NotImplementedError


def river_space(missionaries: int, cannibals: int, boat: int) -> set[State]:
    """Return every state that can be reached from the start."""
    raise NotImplementedError


def river_plan(missionaries: int, cannibals: int, boat: int) -> list[State] | None:
    """Return the states of a plan with the fewest crossings, or None if there is none."""
    raise NotImplementedError
