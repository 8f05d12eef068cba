"""Frozen cases: the file that authoring writes and grading reads. It is gzipped JSON."""

import base64
import gzip
import os
import struct
import zlib
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from grader.errors import AuthorError

FORMAT = 1


class FrozenCase(BaseModel):
    data: str
    """In the wire format: [args, expected, expected_trace, expected_after, facts]."""
    large: bool = False
    features: int = 0
    """A bit for each of the function's features."""
    states: str | None = None
    """For pictures, in public cases only, since `explain.py` is not at hand there."""


class FrozenGrowth(BaseModel):
    grows: str
    sizes: tuple[int, int]
    cases: tuple[FrozenCase, FrozenCase]
    steps: tuple[int, int]
    """The reference's."""


class FrozenMistake(BaseModel):
    name: str
    hint: str
    digests: dict[str, str]
    """By check, base 64 of 16 bits a case: a digest of the wrong result, or 0 for a pass."""

    @cached_property
    def failures(self) -> dict[str, dict[int, int]]:
        """By check, the digest for each case that this mistake fails."""
        return {
            check: {
                index: digest
                for index, (digest,) in enumerate(struct.iter_unpack(">H", base64.b64decode(text)))
                if digest
            }
            for check, text in self.digests.items()
        }


def pack_digests(failures: dict[int, int], cases: int) -> str:
    digests = [failures.get(index, 0) for index in range(cases)]
    return base64.b64encode(struct.pack(f">{cases}H", *digests)).decode()


class FrozenFunction(BaseModel):
    cases: list[FrozenCase]
    """The small ones, then the large, each from the least work to the most."""
    growths: list[FrozenGrowth] = []
    features: list[str] = []
    mistakes: list[FrozenMistake] = []


class Frozen(BaseModel):
    format: Literal[1] = 1
    seed: int
    sources: str
    """A digest of the files that the cases were made from."""
    functions: dict[str, FrozenFunction]

    @classmethod
    def read(cls, path: Path, name: str) -> "Frozen":
        try:
            return cls.model_validate_json(gzip.decompress(path.read_bytes()))
        except FileNotFoundError:
            raise AuthorError(f"{name} has no frozen cases. Run: grader freeze {name}") from None
        except (OSError, EOFError, zlib.error, ValidationError) as error:
            raise AuthorError(
                f"{path} is damaged, or from a later version of grader. Restore it, upgrade, "
                f"or run: grader freeze {name}"
            ) from error

    def write(self, path: Path) -> None:
        text: Any = self.model_dump_json(exclude_defaults=True)
        draft = path.with_suffix(".tmp")
        draft.write_bytes(gzip.compress(f'{{"format":{FORMAT},{text[1:]}'.encode(), mtime=0))
        os.replace(draft, path)
