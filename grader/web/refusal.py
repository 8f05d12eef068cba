import math

from grader.errors import GraderError


class Refusal(GraderError):
    """A request that the site turns down, in words for the person who made it."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class TooFast(Refusal):
    def __init__(self, cause: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        wait = f"{math.ceil(seconds / 60)} minutes" if seconds > 90 else f"{self.seconds} s"
        super().__init__(f"{cause} Try again in {wait}.", 429)
