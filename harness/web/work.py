"""The learner's file, as the editor reads and saves it."""

import hashlib
import io
import stat
import tokenize
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from harness.errors import UsageError
from harness.places import accessing, write_atomically
from harness.submission.assembling import MAX_SOURCE_BYTES
from harness.web.history import History, LastSave

ABSENT = ""  # the version of a file that is not there
TOO_LARGE = f"over the limit of {MAX_SOURCE_BYTES // 2**20} MB"


class Work(Struct, frozen=True):
    text: str
    version: str  # of the file that the text came from


class Edit(Work, frozen=True):
    """Text to save. A tab numbers its edits, since the last is sent without waiting its turn."""

    tab: Annotated[str, Meta(max_length=64)] = ""
    sequence: int = 0


class Conflict(Exception):
    """The file holds an edit that the editor has not seen."""


def read(path: Path) -> Work:
    """Read the file or, if it is gone, the last text that it is known to have held."""
    history = History(path)
    if (content := _read_bytes(path)) is None:
        versions = history.list_versions()
        return Work(versions[-1].text if versions else "", ABSENT)
    text = _decode(path, content)
    with suppress(UsageError):  # a full disk must not stop the learner from reading
        history.add(text)
    return Work(text, _hash(content))


def save(path: Path, edit: Edit) -> str:
    """Returns the file's new version. Raises Conflict if it holds text that the tab has not seen.

    The old text and the new go into the history first, so a refused edit is kept too.
    """
    history = History(path)
    last = history.read_last_saves().get(edit.tab)
    if last and edit.sequence <= last.sequence:  # saved already, or overtaken by a later edit
        return last.version
    if (before := _read_bytes(path)) is not None:
        history.add(_decode(path, before))
    add_to_history(path, edit.text)
    if (content := _encode(edit.text)) != before:
        if before is not None and _hash(before) not in (edit.version, last and last.version):
            raise Conflict
        try:
            mode = 0o666 if before is None else stat.S_IMODE(path.stat().st_mode)
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path.resolve(), content, mode)  # resolved, so that a link stays one
        except OSError as error:
            raise UsageError(f"cannot write {path}: {error.strerror}") from None
    if edit.tab:
        history.record_save(edit.tab, LastSave(edit.sequence, _hash(content)))
    return _hash(content)


def add_to_history(path: Path, text: str) -> None:
    if len(text.encode()) > MAX_SOURCE_BYTES:
        raise UsageError(f"the code is {TOO_LARGE}")
    History(path).add(text)


def _decode(path: Path, content: bytes) -> str:
    try:
        return content.decode(_detect_encoding(content))
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise UsageError(f"Python cannot decode {path.name} ({error}); save it as UTF-8") from None


def _encode(text: str) -> bytes:
    try:
        content = text.encode(_detect_encoding(text.encode()))
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise UsageError(f"the coding line does not suit the text ({error}); remove it") from None
    if len(content) > MAX_SOURCE_BYTES:
        raise UsageError(f"the code is {TOO_LARGE}")
    return content


def _read_bytes(path: Path) -> bytes | None:
    content = None
    with accessing("read", path), suppress(FileNotFoundError), path.open("rb") as file:
        content = file.read(MAX_SOURCE_BYTES + 1)
    if content and len(content) > MAX_SOURCE_BYTES:
        raise UsageError(f"{path.name} is {TOO_LARGE}")
    return content


def _detect_encoding(content: bytes) -> str:
    """Follows Python's own rules, so that the editor shows what the grader runs."""
    return tokenize.detect_encoding(io.BytesIO(content).readline)[0]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
