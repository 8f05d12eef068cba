"""The wrong submissions that an exercise describes: its known mistakes and rival conventions."""

from dataclasses import dataclass

from grader.exercise.course import Unit
from grader.exercise.submission import Submission


@dataclass(frozen=True)
class Variant:
    function: str
    name: str
    hint: str
    place: str
    submission: Submission
    convention: bool = False
    """It may be right after all, since a convention need not touch every function."""


def variants(unit: Unit) -> list[Variant]:
    reference = unit.solution()
    found = [
        Variant(m.function, m.name, m.hint, m.place, Submission(m.apply(reference).encode()))
        for m in unit.mistakes.known
        if m.apply
    ]
    for setting, convention in unit.exercise.conventions.items():
        for value, description in convention.choices.items():
            source = unit.solution(conventions={setting: value})
            if source != reference:
                name = f"follows another textbook's convention: it {description}"
                hint = f"In this course, a solution {convention.choices[convention.value]}."
                found += [
                    Variant(function, name, hint, setting, Submission(source.encode()), True)
                    for function in unit.exercise.functions
                ]
    return found
