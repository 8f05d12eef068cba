from collections.abc import Callable
from typing import Any


def watched(entries: dict[Any, Any], observe: Callable[[Any], Any] = id) -> dict[Any, Any]:
    """A dict that reports each ("store", key, value) and each ("remove", key)."""

    def removing(method: Callable[..., Any]) -> Callable[..., Any]:
        def remove(self: dict[Any, Any], *args: Any) -> Any:
            before = list(self)
            result = method(self, *args)
            for key in before:
                if key not in self:
                    observe(("remove", key))
            return result

        return remove

    class Memo(dict[Any, Any]):
        def __setitem__(self, key: Any, value: Any) -> None:
            super().__setitem__(key, value)
            observe(("store", key, value))

        def update(self, *args: Any, **named: Any) -> None:
            for key, value in dict(*args, **named).items():
                self[key] = value

        def __ior__(self, other: Any) -> Any:  # type: ignore[misc]
            self.update(other)
            return self

        def setdefault(self, key: Any, default: Any = None) -> Any:
            if key not in self:
                self[key] = default
            return self[key]

        def __reduce__(self) -> Any:
            return dict, (dict(self),)

        pop, popitem = removing(dict.pop), removing(dict.popitem)
        clear, __delitem__ = removing(dict.clear), removing(dict.__delitem__)

    return Memo(entries)
