"""`results.jsonl`. Lines are added as results come, so a rerun resumes from it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import msgspec
from msgspec import Struct

from harness.classroom.jobs import Cause, Fault
from harness.classroom.students import Student, Upload
from harness.errors import UsageError
from harness.grading.result import Result

FILE_NAME = "results.jsonl"
REPLACED_FILE = "replaced.jsonl"
VERSION = 1


class JournalLine(Struct, frozen=True, kw_only=True):
    """All that the tables and pages need of one submission."""

    version: int = VERSION
    submission: str
    students: list[str] = []  # their ids
    results: list[Result]
    faults: list[Fault] = []
    keys: dict[str, str] = {}  # by problem: a digest of all that its result depends on
    causes: dict[str, Cause] = {}  # by problem
    owners: list[Student] = []
    late: bool = False  # as the platform marks it
    notes: list[str] = []
    secret: str = ""  # the course secret's label; the first release wrote neither it nor `owners`
    discovered: bool = False  # whether it was graded on the problems that it answers

    def assign(self, upload: Upload) -> "JournalLine":
        """A copy of this line, with the students that the upload now counts for."""
        return msgspec.structs.replace(
            self,
            students=[student.id for student in upload.students],
            owners=upload.students,
            late=bool(upload.timing.late),
            notes=list(dict.fromkeys(upload.notes)),
        )


class _Head(Struct):
    submission: str
    version: int


class Journal:
    """The open `results.jsonl`. Only each line's offset is kept in memory."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self.path = path
        self.file = file
        self.starts: dict[str, int] = {}
        self.end = file.seek(0)
        for text in file:
            if not text.endswith(b"\n"):  # cut short by a kill or a full disk
                break
            try:
                head = msgspec.json.decode(text, type=_Head)
            except ValueError:
                head = None
            if head and head.version > VERSION:
                raise UsageError(f"{path} is from a later harness; upgrade, or use another --out")
            if head:
                self.starts[head.submission] = self.end
            self.end += len(text)
        file.truncate(self.end)

    def get(self, submission: str) -> JournalLine | None:
        try:
            return msgspec.json.decode(self._read_text(submission), type=JournalLine)
        except (KeyError, ValueError):  # a damaged line is only graded again
            return None

    def read_lines(self) -> Iterator[JournalLine]:
        return filter(None, map(self.get, list(self.starts)))

    def add(self, line: JournalLine) -> None:
        text = msgspec.json.encode(line) + b"\n"
        self.file.seek(self.end)
        self.file.write(text)
        self.file.flush()
        self.starts[line.submission], self.end = self.end, self.end + len(text)

    def update(self, line: JournalLine) -> None:
        if line != self.get(line.submission):
            self.add(line)

    def settle(self, submissions: list[str]) -> None:
        """Keep these submissions' latest lines, in order. The rest move to `replaced.jsonl`."""
        self._set_aside({self.starts[submission] for submission in submissions})
        draft = self.path.with_name(f".{self.path.name}.draft")
        try:
            with draft.open("wb") as file:
                file.writelines(map(self._read_text, submissions))
                file.flush()
                os.fsync(file.fileno())
            self.file.close()
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def _set_aside(self, keep: set[int]) -> None:
        start = self.file.seek(0)
        for text in self.file:
            if start not in keep:
                with self.path.with_name(REPLACED_FILE).open("ab") as replaced:
                    replaced.write(text)
            start += len(text)

    def _read_text(self, submission: str) -> bytes:
        self.file.seek(self.starts[submission])
        return self.file.readline()


@contextmanager
def open_journal(out: Path) -> Iterator[Journal]:
    """Lock the output folder against other batches, and open its journal."""
    out.mkdir(parents=True, exist_ok=True)
    with (out / ".lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise UsageError(f"another batch is writing to {out}") from None
        (path := out / FILE_NAME).touch()
        with path.open("r+b") as file:
            yield Journal(path, file)


def holds_results(out: Path) -> bool:
    return (out / FILE_NAME).is_file() and (out / FILE_NAME).stat().st_size > 0
