import math
from collections.abc import Iterable

from grader.errors import GraderError


class Refusal(GraderError):
    """A request that the site turns down, in words for the person who made it."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status
        self.headers: dict[str, str] = {}


class WrongMethod(Refusal):
    def __init__(self, allowed: Iterable[str]) -> None:
        super().__init__("This address cannot be used that way. Go back, and use the page.", 405)
        self.headers["Allow"] = ", ".join(sorted(allowed))


class TooFast(Refusal):
    def __init__(self, cause: str, seconds: float) -> None:
        wait = f"{math.ceil(seconds / 60)} minutes" if seconds > 90 else f"{math.ceil(seconds)} s"
        super().__init__(f"{cause} Try again in {wait}.", 429)
        self.headers["Retry-After"] = str(math.ceil(seconds))
