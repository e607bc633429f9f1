"""One student's files, read apart from everybody else's, so that they import only their own."""

import errno
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from harness.classroom.archive import Member, Refused, is_code, is_zip, open_inner_zip
from harness.grading.discovery import Contents, contents_of
from harness.runner.messages import Submission
from harness.runner.reading import (
    MOST_NOTEBOOK_BYTES,
    MOST_SOURCE_BYTES,
    Unreadable,
    read_submission,
)

MAX_FILES = 200
MAX_BYTES = 2 * MOST_NOTEBOOK_BYTES
MAX_LISTED = 8
# Canvas renames a second `helper.py` to `helper-1.py`, which nothing can import.
RENAMED = re.compile(r"(\w+)-\d+\.py")


class Parcel(Struct):
    """A submission's code. It travels to wherever the grading is done."""

    files: dict[str, bytes] = {}
    refused: dict[str, str] = {}  # files that were not read, each with the reason
    others: list[str] = []  # some of the files that are not code


@dataclass(frozen=True)
class Answer:
    file: str
    submission: Submission | None
    prose: list[str] = field(default_factory=list)
    contents: Contents = field(default_factory=lambda: Contents([], [], []))
    unreadable: str = ""


def read_parcel(members: dict[str, Member]) -> Parcel:
    parcel = Parcel()
    _add(parcel, members, "")
    return parcel


def _add(parcel: Parcel, members: dict[str, Member], inside: str) -> None:
    for path in sorted(members, key=lambda path: path.count("/")):
        member, name, zipped = members[path], inside + path, is_zip(path) and not inside
        limit = MOST_SOURCE_BYTES if path.lower().endswith(".py") else MOST_NOTEBOOK_BYTES
        room = MAX_BYTES - sum(map(len, parcel.files.values()))
        if not (is_code(path) or zipped):
            parcel.others = [*parcel.others, name][:MAX_LISTED]
        elif len(parcel.files) + len(parcel.refused) >= MAX_FILES or room < 0:
            most = f"{MAX_FILES} files, or {MAX_BYTES // 2**20} MB"
            parcel.refused[name] = f"{name} and what follows it are over the limit of {most}."
            return
        elif member.refusal:
            parcel.refused[name] = f"{name} {member.refusal}."
        elif zipped:
            try:
                with open_inner_zip(member, name) as archive:
                    _add(parcel, archive.members, f"{name}/")
            except Refused as error:
                parcel.refused[name] = f"{error}."
        elif member.size > limit:
            parcel.refused[name] = f"{name} is over the limit of {limit // 2**20} MB."
        else:
            parcel.files[name] = member.read()


def read_answers(parcel: Parcel, scratch: Path | None = None) -> list[Answer]:
    originals = {
        f"{renamed[1]}.py": content
        for name, content in reversed(parcel.files.items())
        if (renamed := RENAMED.fullmatch(name))
    }
    refused = dict(parcel.refused)
    with tempfile.TemporaryDirectory(prefix="harness-", dir=scratch) as folder:
        for name, content in (originals | parcel.files).items():
            try:
                _write(Path(folder), name, content)
            except (OSError, ValueError, RecursionError) as error:
                if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                    raise
                refused[name] = f"{name[:200]} cannot be stored under that name; rename it."
        answers = [_read(Path(folder), name) for name in parcel.files if name not in refused]
    return answers + [Answer(name, None, unreadable=why) for name, why in refused.items()]


def _write(folder: Path, name: str, content: bytes) -> None:
    path = folder / name
    if not path.resolve().is_relative_to(folder.resolve()) or name.count("/") > 32:
        raise ValueError(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _read(folder: Path, name: str) -> Answer:
    try:
        submission, prose = read_submission(folder / name, lambda _: True)
        return Answer(name, replace(submission, name=name), prose, contents_of(submission))
    except Unreadable as error:
        return Answer(name, None, unreadable=f"{name} {error}.")
    except (RecursionError, MemoryError):
        return Answer(name, None, unreadable=f"{name} is nested too deeply for Python to read.")


def helpers_among(answers: list[Answer]) -> set[str]:
    """The files that another one imports."""
    return {
        str(PurePosixPath(answer.file).parent / neighbour)
        for answer in answers
        for neighbour in (answer.submission.neighbours if answer.submission else ())
    }
