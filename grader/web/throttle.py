"""Rate limits, kept in memory since one process serves the site."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable


class Throttle:
    """Allows `count` events for a key in any `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self.count = count
        self.seconds = seconds
        self._events: OrderedDict[Hashable, list[float]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, key: Hashable) -> float:
        """Records an event and returns 0, or returns the seconds until one is allowed."""
        now = time.monotonic()
        since = now - self.seconds
        with self._lock:
            while self._events and max(next(iter(self._events.values())), default=since) <= since:
                self._events.popitem(last=False)
            recent = [moment for moment in self._events.get(key, ()) if moment > since]
            if len(recent) >= self.count:
                return recent[0] - since
            self._events[key] = [*recent, now]
            self._events.move_to_end(key)
            return 0

    def give_back(self, key: Hashable) -> None:
        with self._lock:
            del self._events.get(key, [])[-1:]

    def clear(self) -> None:
        with self._lock:
            self._events.clear()
