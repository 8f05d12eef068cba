"""`grader grade`: a few files, found and read as a class's would be."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.errors import GraderError
from grader.exercise.archives import folder_files, is_zip, on_disk
from grader.exercise.course import Course
from grader.exercise.submission import Submission
from grader.exercise.upload import Upload, read_file

from .work import Unusable, find_work


def work_in(
    course: Course, paths: Sequence[Path], exercise: str | None, student: str | None = None
) -> list[tuple[Path, str, Submission]]:
    """Each path is one student's file, zip or folder, or a module that one of them imports."""
    found = [(path, *work) for path in paths for work in _work_at(course, path, exercise)]
    helpers = {(path.parent / name).resolve() for path, _, work in found for name in work.helpers}
    for path in paths:
        if path.resolve() not in helpers and all(path != source for source, _, _ in found):
            advice = (
                f"Name it after one, or pass --exercise with one of: {', '.join(course.names)}."
            )
            wanted = f"{course[exercise].filename}." if exercise else f"any exercise. {advice}"
            raise GraderError(f"{path} holds no solution for {wanted}")
    return [
        (path, name, _with_instance(course, name, work, student) if course[name].by_hand else work)
        for path, name, work in found
        if path.resolve() not in helpers
    ]


def _with_instance(course: Course, name: str, work: Submission, student: str | None) -> Submission:
    from .issued import Issued

    return Issued.of(course).attach(course[name], work, [student] if student else [])


def _work_at(course: Course, path: Path, exercise: str | None) -> Iterator[tuple[str, Submission]]:
    files = folder_files(path) if path.is_dir() else [on_disk(path, path.name)]
    upload = Upload(files, course)
    names = [course[exercise].name] if exercise else upload.exercises()
    if upload.refusal and not names:
        raise upload.refusal
    if not (path.is_dir() or is_zip(files[0])):
        yield from ((name, read_file(path)) for name in names)
        return
    for name, work in find_work(course, names, files).work.items():
        if isinstance(work, Unusable):
            raise work
        yield name, work
