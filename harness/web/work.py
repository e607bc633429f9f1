"""The learner's file, as the editor reads and saves it."""

import hashlib
import io
import stat
import tokenize
from pathlib import Path

from msgspec import Struct

from harness.errors import UsageError
from harness.places import write_atomically
from harness.runner.reading import MOST_SOURCE_BYTES

ABSENT = ""  # the version of a file that is not there
TOO_LARGE = f"over the limit of {MOST_SOURCE_BYTES // 2**20} MB"


class Work(Struct, frozen=True):
    text: str
    version: str  # of the file that the text came from


class Conflict(Exception):
    """The file holds an edit that the editor has not seen."""


def read(path: Path) -> Work:
    content = _content(path)
    try:
        text = content.decode(_encoding(content)) if content else ""
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise UsageError(f"Python cannot decode {path.name} ({error}); save it as UTF-8") from None
    return Work(text, _version(content))


def save(path: Path, work: Work) -> str:
    """The new version. Raises Conflict unless the file is the one that `work` came from."""
    try:
        content = work.text.encode(_encoding(work.text.encode()))
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise UsageError(f"the coding line does not suit the text ({error}); remove it") from None
    if len(content) > MOST_SOURCE_BYTES:
        raise UsageError(f"the code is {TOO_LARGE}")
    before = _content(path)
    if before is not None and before != content and _version(before) != work.version:
        raise Conflict
    if before != content:
        try:
            mode = 0o666 if before is None else stat.S_IMODE(path.stat().st_mode)
            write_atomically(path.resolve(), content, mode)  # resolved, so that a link stays one
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from None
    return _version(content)


def _content(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_SOURCE_BYTES + 1)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > MOST_SOURCE_BYTES:
        raise UsageError(f"{path.name} is {TOO_LARGE}")
    return content


def _encoding(content: bytes) -> str:
    """By Python's own rules, so that the editor shows what the grader runs."""
    return tokenize.detect_encoding(io.BytesIO(content).readline)[0]


def _version(content: bytes | None) -> str:
    return ABSENT if content is None else hashlib.sha256(content).hexdigest()
