"""Names the likely cause of a failure from the exercise's catalogue, or a pattern in its inputs."""

from typing import NamedTuple

from grader.exercise.frozen import FrozenMistake
from grader.exercise.model import Check

from .exam import Exam, Paper
from .sitting import Run
from .verdict import digest_of, faults_of

AGREEMENT = 0.8
"""The share of the failing cases that a cause must explain."""
_CONVERSE = 0.5
"""The share of a known mistake's failures that the student must repeat."""
_TELLING = 4
"""The smallest failures must agree exactly: it is there that two like mistakes part."""
_STRICT = 0.95
_FEW_RESULTS = 3
_PATTERN_FAILURES = 5
_PATTERN_BY_CHANCE = 0.001


class Diagnosis(NamedTuple):
    name: str
    hint: str


def known_mistake(paper: Paper, check: Check, runs: list[Run], ran: set[int]) -> Diagnosis | None:
    if not paper.frozen.mistakes:
        return None
    digests = {case.index: digest_of(case, out, check) for case, out in runs if case.index >= 0}
    fits = sorted(
        (share, Diagnosis(mistake.name, mistake.hint))
        for mistake in paper.frozen.mistakes
        if (share := _likeness(mistake, check, digests, ran))
    )
    if not fits:
        return None
    share, best = fits[-1]
    # One mistake may be listed in several styles. Against a rival, only an exact fit is named.
    rivals = [other for other, diagnosis in fits if diagnosis.name != best.name]
    return best if not rivals or share == 1 > rivals[-1] else None


def _likeness(
    mistake: FrozenMistake, check: Check, digests: dict[int, int], ran: set[int]
) -> float:
    theirs = mistake.failures.get(check.name, {})
    either = digests.keys() | (theirs.keys() & ran)
    if any(theirs.get(index) != digests.get(index) for index in sorted(either)[:_TELLING]):
        return 0
    shared = sum(theirs.get(index) == digest for index, digest in digests.items())
    if not shared or shared < AGREEMENT * len(digests):
        return 0
    share = shared / len(either)
    # A yes-or-no answer or an exception says little, so the passes must agree as well.
    says_little = len(set(digests.values())) <= _FEW_RESULTS
    return share if share >= (_STRICT if says_little else _CONVERSE) else 0


def known_symptom(exam: Exam, paper: Paper, check: Check, runs: list[Run]) -> Diagnosis | None:
    if exam.public:
        return None
    wrong = [run for run in runs if faults_of(*run)[check].cause == "wrong"]
    fitting = [
        Diagnosis(mistake.name, mistake.hint)
        for mistake in exam.unit.mistakes.known
        if mistake.symptom
        and mistake.function == paper.function.name
        and sum(bool(mistake.symptom(case.values(out))) for case, out in wrong)
        >= AGREEMENT * len(runs)
    ]
    return fitting[0] if len({each.name for each in fitting}) == 1 else None


def pattern(paper: Paper, runs: list[Run]) -> str | None:
    """The rarest feature that every failing input has, unless chance would explain that."""
    cases = [case for case, _ in runs if case.index >= 0]
    if len(cases) < _PATTERN_FAILURES:
        return None
    shared = []
    for bit, name in enumerate(paper.frozen.features):
        if all(case.features >> bit & 1 for case in cases):
            share = sum(case.features >> bit & 1 for case in paper.cases) / len(paper.cases)
            if share <= 0.6 and share ** len(cases) < _PATTERN_BY_CHANCE:
                shared.append((share, name))
    return min(shared)[1] if shared else None
