"""What one student handed in, as a submission for each exercise."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.exercise.archives import MAX_ZIP_BYTES, File, Unusable
from grader.exercise.course import Course, Unit
from grader.exercise.submission import Submission
from grader.exercise.upload import Upload, label_of, listed, share_defined

__all__ = ["MAX_UPLOAD_BYTES", "Found", "Unusable", "find_work", "read_upload"]

MAX_UPLOAD_BYTES = MAX_ZIP_BYTES


@dataclass
class Found:
    work: dict[str, Submission | Unusable] = field(default_factory=dict)
    """By exercise. One that was not handed in is absent."""
    doubts: dict[str, str] = field(default_factory=dict)
    """By exercise, what a person should look at."""


def find_work(
    course: Course, names: Sequence[str], files: Sequence[File], chosen: Mapping[str, str] = {}
) -> Found:
    """`chosen` settles, by exercise, which file is the solution."""
    upload, found = Upload(files, course), Found()
    for name in names:
        unit = course[name]
        try:
            work = upload.solution(unit, alone=len(names) == 1, chosen=chosen.get(name, ""))
        except Unusable as error:
            found.work[name] = error
            continue
        if work is None:
            continue
        found.work[name] = work
        is_named = label_of(work.origin.rpartition("/")[2]) == label_of(unit.filename)
        if upload.refusal:
            found.doubts[name] = f"{work.origin} was graded, but not the rest: {upload.refusal}"
        elif not (is_named or name in chosen or share_defined(unit, work.source)):
            found.doubts[name] = f"{work.origin} was graded, but may not be meant for {name}."
    if len(found.work) < len(names):
        used = [work.origin for work in found.work.values() if isinstance(work, Submission)]
        if strays := upload.strays(used):
            doubt = f"No solution was found among: {listed(strays)}."
            found.doubts |= {name: doubt for name in names if name not in found.work}
    return found


def read_upload(unit: Unit, files: Mapping[str, bytes]) -> Submission:
    """For files that were all meant for this one exercise."""
    upload = Upload([File.of(name, data) for name, data in files.items()])
    if submission := upload.solution(unit, alone=True):
        return submission
    among = f" among: {listed(upload.files)}" if upload.files else ""
    raise Unusable(f"No solution was found{among}. Hand in {unit.filename}.")
