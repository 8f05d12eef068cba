"""A made-up class, whose work is the course's own right, slow and mistaken solutions."""

import ast
import random
from dataclasses import dataclass
from pathlib import Path

from grader.authoring.variants import variants
from grader.exercise.course import Course, Unit

EXERCISES = (
    *("fibonacci", "knapsack", "complexity", "traversal"),
    *("admissibility", "dijkstra", "alphabeta"),
)
_COPIED = "dijkstra"


@dataclass(frozen=True)
class DemoStudent:
    id: str
    name: str
    work: dict[str, bytes]


def demo_class(course: Course, size: int = 40) -> list[DemoStudent]:
    """The same every time. A course without the core exercises lends its own first seven."""
    ready = [
        name for name in course.programming if course[name].frozen_path(public=False).is_file()
    ]
    names = [name for name in EXERCISES if name in ready] or ready[: len(EXERCISES)]
    digits = max(2, len(str(size)))
    numbers = [f"{number:0{digits}}" for number in range(1, size + 1)]
    students = [DemoStudent(f"student{n}", f"Sample Student {n}", {}) for n in numbers]
    for name in names:
        for student, source in zip(students, _sources(course[name], size), strict=True):
            if source is not None:
                student.work[name] = source
    return students


def _tidied(source: bytes) -> bytes:
    """A variant redefines a function of the reference. A student would have only the second."""
    body = ast.parse(source).body
    last = {getattr(each, "name", id(each)): each for each in body}
    kept = [each for each in body if each in last.values()]
    return source if len(kept) == len(body) else ast.unparse(ast.Module(kept, [])).encode()


def _sources(unit: Unit, count: int) -> list[bytes | None]:
    chance = random.Random(unit.name)
    right = [each.source for each in unit.others("right").values()] or [unit.reference.source]
    slow = [each.source for each in unit.others("slow").values()] or right
    wrong = [_tidied(variant.submission.source) for variant in variants(unit)] or [unit.stub]
    # As in any class, a few mistakes are far commoner than the rest.
    popularity = [1 / rank for rank in range(1, len(wrong) + 1)]
    sources: list[bytes | None] = [
        *chance.choices(wrong, popularity, k=count * 2 // 5),
        *chance.choices(slow, k=count // 12),
        *[None] * (count // 25),
        *[chance.choice([unit.stub, right[0].replace(b"):\n", b")\n", 1)])] * (count // 30),
        *[unit.reference.source] * (unit.name == _COPIED and count > 5),
    ]
    sources += chance.choices(right, k=count - len(sources))
    chance.shuffle(sources)
    return sources


def write_class(course: Course, students: list[DemoStudent], folder: Path) -> None:
    """In the plain layout, `STUDENT/NAME.py`."""
    for student in students:
        (folder / student.id).mkdir(parents=True)
        for name, source in student.work.items():
            (folder / student.id / course[name].filename).write_bytes(source)
