"""One student's files, read apart from everybody else's, so that they import only their own."""

import errno
import io
import re
import tempfile
import zipfile
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from harness.classroom.archive import ZIP_ERRORS, Member, Refused, of_zip
from harness.classroom.students import is_code, is_zip
from harness.grading.discovery import Contents, contents_of
from harness.runner.messages import Submission
from harness.runner.reading import MOST_NOTEBOOK_BYTES, Unreadable, read_submission

MOST_FILES = 200
MOST_BYTES = 2 * MOST_NOTEBOOK_BYTES
MOST_LISTED = 8
# Canvas renames a second `helper.py` to `helper-1.py`, which nothing can import.
RENAMED = re.compile(r"(\w+)-\d+\.py")


class Parcel(Struct):
    """A submission's code. It travels to wherever the grading is done."""

    files: dict[str, bytes] = {}
    refused: dict[str, str] = {}  # file to the reason
    others: list[str] = []  # some of the files that are not code


@dataclass(frozen=True)
class Answer:
    file: str
    submission: Submission | None
    prose: list[str] = field(default_factory=list)
    contents: Contents = field(default_factory=lambda: Contents([], [], []))
    unreadable: str = ""


def parcel_of(members: dict[str, Member]) -> Parcel:
    parcel = Parcel()
    _add(parcel, members, "")
    return parcel


def _add(parcel: Parcel, members: dict[str, Member], inside: str) -> None:
    room = MOST_BYTES - sum(map(len, parcel.files.values()))
    for path in sorted(members, key=lambda path: path.count("/")):
        member, name, zipped = members[path], inside + path, is_zip(path) and not inside
        if not (is_code(path) or zipped):
            parcel.others = [*parcel.others, name][:MOST_LISTED]
        elif member.size > MOST_NOTEBOOK_BYTES:
            parcel.refused[name] = f"{name} is over the limit of {MOST_NOTEBOOK_BYTES // 2**20} MB."
        elif member.size > room or len(parcel.files) + len(parcel.refused) >= MOST_FILES:
            limit = f"{MOST_FILES} files, or {MOST_BYTES // 2**20} MB"
            parcel.refused[name] = f"{name} and what follows it are over the limit of {limit}."
            return
        else:
            room -= member.size
            if zipped:
                _add_zip(parcel, name, member.read())
            else:
                parcel.files[name] = member.read()


def _add_zip(parcel: Parcel, name: str, content: bytes) -> None:
    """A student's own zip. What is wrong with it is theirs, and stops nobody else."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as file:
            _add(parcel, of_zip(file, name, len(content)).members, f"{name}/")
    except Refused as error:
        parcel.refused[name] = f"{error}."
    except ZIP_ERRORS as error:
        parcel.refused[name] = f"{name} is not a whole zip ({error})."


def answers_in(parcel: Parcel, scratch: Path | None = None) -> list[Answer]:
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
    except Unreadable as error:
        return Answer(name, None, unreadable=f"{name} {error}.")
    return Answer(name, replace(submission, name=name), prose, contents_of(submission))


def helpers_among(answers: list[Answer]) -> set[str]:
    """The files that another one imports."""
    return {
        str(PurePosixPath(answer.file).parent / neighbour)
        for answer in answers
        for neighbour in (answer.submission.neighbours if answer.submission else ())
    }
