"""For platforms whose download holds each of a student's attempts, with its time."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from harness.classroom.students import Age, Student, Timing, Upload
from harness.submission.archive import Member


class SentFile(NamedTuple):
    submission: str
    sender: Student
    time: datetime | None
    name: str
    member: Member | None  # None for an attempt that holds no file


def merge_attempts(files: Iterable[SentFile]) -> list[Upload]:
    """An upload for each student, with the latest version of each file and the latest time.

    Students often send one forgotten file on its own, so an attempt adds to the earlier ones.
    """
    found: dict[str, Upload] = {}
    for file in sorted(files, key=lambda file: file.time or datetime.min, reverse=True):
        age = Age(serial=int(f"{file.time:%Y%m%d%H%M%S}") if file.time else 0)
        latest = Upload(file.submission, [file.sender], timing=Timing(file.time), age=age)
        upload = found.setdefault(file.submission, latest)
        if file.member:
            upload.files.setdefault(file.name, file.member)
    return [found[name] for name in sorted(found)]
