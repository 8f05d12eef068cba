"""The errors that reach a user, by whose problem they are."""


class GraderError(Exception):
    """Something that the user can put right. The message names the cause."""


class AuthorError(GraderError):
    """A mistake in an exercise. It never costs a student marks."""


class SandboxError(GraderError):
    """The machine, not the submission, stopped a run. Worth one retry."""


class ConfinementError(GraderError):
    """This machine cannot confine other people's code."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"Submissions cannot be confined on this machine: {cause}. Grade on Linux with "
            "libseccomp (under WSL2 on Windows, or in a container), or pass --unconfined for "
            "code that you trust."
        )
        self.cause = cause

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return type(self), (self.cause,)
