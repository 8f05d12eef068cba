from collections.abc import Callable
from typing import Any

_DIRECTIONS = {(0, 1): "R", (1, 0): "D", (0, -1): "L", (-1, 0): "U"}


def action_name(state: Any, successor: Any) -> str:
    if isinstance(state, tuple):
        return _DIRECTIONS[successor[0] - state[0], successor[1] - state[1]]
    return f"to {successor}"


class _Listed:
    def __init__(self, data: dict[str, Any], observe: Callable[[Any], Any]) -> None:
        self._edges, self._start, self._goals = data["edges"], data["start"], set(data["goals"])
        self._observe = observe
        self._known: dict[Any, dict[str, Any]] = {}

    def initial_state(self) -> Any:
        return self._start

    def is_goal(self, state: Any) -> bool:
        return state in self._goals

    def actions(self, state: Any) -> list[str]:
        found = list(self._successors(state))
        self._observe(state)
        return found

    def result(self, state: Any, action: str) -> Any:
        try:
            return self._known[state][action]
        except KeyError:
            if action not in self._successors(state):
                raise ValueError(f"{action!r} is not an action in the state {state!r}") from None
        return self._known[state][action]

    def cost(self, state: Any, action: str) -> Any:
        successor = self.result(state, action)
        return self._edges[state][successor]

    def _successors(self, state: Any) -> dict[str, Any]:
        if state not in self._known:
            if state not in self._edges:
                raise ValueError(f"{state!r} is not a state of this problem")
            self._known[state] = {action_name(state, each): each for each in self._edges[state]}
        return self._known[state]


class _Endless:
    """A tree without leaves, numbered level by level. It counts the states that are still held."""

    def __init__(self, data: dict[str, Any], observe: Callable[[Any], Any]) -> None:
        self._branching, self._goal, self._observe = data["branching"], data["goal"], observe
        room, held = data["room"], 0

        class State(int):
            __slots__ = ()

            def __init__(self, _number: int) -> None:
                nonlocal room, held
                held += 1
                if held > room:
                    room = float("inf")
                    observe("out of room")

            def __del__(self) -> None:
                nonlocal held
                held -= 1

            def __deepcopy__(self, _memo: Any) -> "State":
                return self

        self._state = State

    def initial_state(self) -> int:
        return self._state(0)

    def is_goal(self, state: int) -> bool:
        return bool(state == self._goal)

    def actions(self, state: int) -> list[int]:
        self._observe(int(state))
        return list(range(self._branching))

    def result(self, state: int, action: int) -> int:
        return self._state(state * self._branching + action + 1)

    def cost(self, state: int, action: int) -> int:
        return 1


def search_problem(data: dict[str, Any], observe: Callable[[Any], Any] = id) -> Any:
    """search_problem({"edges": {"a": {"b": 3}, "b": {}}, "start": "a", "goals": ["b"]}) has one
    action, "to b", of cost 3. Where states are (row, column), actions are "R", "D", "L" and "U"."""
    return (_Listed if "edges" in data else _Endless)(data, observe)


def estimates(table: dict[Any, Any], _observe: Any = None) -> Callable[[Any], Any]:
    """estimates({"a": 2}) is the function h for which h("a") is 2."""
    return lambda state: table[state]
