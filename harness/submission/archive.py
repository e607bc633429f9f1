"""The files in a folder or a zip. A zip is never unpacked, and a link is never followed.

Nothing is read until it is asked for, and what is wrong with one file is noted on that file alone.
"""

import os
import re
import shutil
import stat
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from harness.errors import UsageError
from harness.submission.tree import is_code

MAX_FILES = 500_000
MAX_INNER_ZIP_BYTES = 2**31
IGNORED = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}
# Platforms start a file's name with the student's, and a person with one name is often ". Name".
STUDENT_PREFIX = re.compile(r"\.+ .*|\.(?!_).*(_assignsubmission_.*|_\d+_\d+_.*\.(py|ipynb|zip))")
VENV_FOLDERS = {"bin", "Scripts", "lib", "Lib", "lib64", "include", "Include", "share", "etc"}
VENV_MARKS = ("pyvenv.cfg", "conda-meta")
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
UTF8_FLAG, ENCRYPTED_FLAG = 0x800, 0x1


class Refused(UsageError):
    """A zip or a file that cannot be read, or must not be."""


@dataclass(frozen=True, slots=True)
class Member:
    name: str  # for messages
    size: int
    open: Callable[[], IO[bytes]]
    refusal: str = ""  # why it must not be opened, such as "is a link"
    modified: float = 0  # a timestamp; 0 if it is not known

    def read(self) -> bytes:
        try:
            with self.open() as file:
                return file.read(self.size)  # never more than it declared
        except ZIP_ERRORS as error:
            raise Refused(f"cannot read {self.name} ({error})") from None


@dataclass
class Archive:
    name: str
    zipped: bool
    members: dict[str, Member] = field(default_factory=dict)  # by path, with `/` between parts
    folders: list[str] = field(default_factory=list)


@contextmanager
def open_archive(path: Path, skip: Path, *, everything: bool = False) -> Iterator[Archive]:
    """A folder, a zip, or one file of code.

    `skip` is a folder that holds no submission, even if it lies among them. Hidden files, caches
    and virtual environments are left out, unless `everything` is set.
    """
    if path.is_dir():
        yield _list_folder(path.resolve(), skip.resolve(), everything)
    elif is_code(path.name):
        yield Archive(str(path), False, {path.name: _make_member(path)})
    else:
        with _open_zip(path, str(path), everything) as archive:
            yield archive


@contextmanager
def open_inner_zip(member: Member, name: str, *, everything: bool = False) -> Iterator[Archive]:
    """A student's own zip. It is copied to disk, since one with a data set may not fit memory."""
    if member.size > MAX_INNER_ZIP_BYTES:
        raise Refused(f"{name} is over the limit of {MAX_INNER_ZIP_BYTES // 2**30} GB")
    with tempfile.TemporaryFile() as copy:
        try:
            with member.open() as file:
                shutil.copyfileobj(file, copy)
        except ZIP_ERRORS as error:
            raise Refused(f"cannot read {name} ({error})") from None
        with _open_zip(copy, name, everything) as archive:
            yield archive


def walk_everything(source: Path) -> Iterator[tuple[PurePosixPath, Member]]:
    """Every file that unpacking could leave, with hidden ones and those in students' own zips."""
    with open_archive(source, source, everything=True) as archive:
        for path, member in archive.members.items():
            yield PurePosixPath(path), member
            if is_zip(path) and not member.refusal:
                with suppress(Refused), open_inner_zip(member, path, everything=True) as inner:
                    yield from ((PurePosixPath(path, n), each) for n, each in inner.members.items())


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


@contextmanager
def _open_zip(source: Path | IO[bytes], name: str, everything: bool) -> Iterator[Archive]:
    try:
        file = zipfile.ZipFile(source)
    except ZIP_ERRORS as error:
        raise Refused(f"{name} is not a whole zip ({error})") from None
    with file:
        archive = Archive(name, zipped=True)
        for info in file.infolist():
            parts = [part for part in _decode_name(info).split("/") if part != "."]
            if parts[:1] == [".."] or PureWindowsPath(info.filename).root:
                raise Refused(f"{name} is refused: {info.filename} points outside it")
            if not everything and any(_is_ignored(part) for part in parts if part != ".."):
                continue
            path = "/".join(filter(None, parts))
            if parts and parts[-1]:
                opener, refusal = partial(file.open, info), _find_refusal(info, parts)
                modified = time.mktime((*info.date_time, 0, 0, -1))
                label = f"{path} in {name}"
                archive.members[path] = Member(label, info.file_size, opener, refusal, modified)
            elif path:
                archive.folders.append(path)
            _check_count(archive)
        yield archive if everything else _drop_environments(archive)


def _decode_name(info: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8 without saying so, and `zipfile` then assumes code page 437."""
    name = info.filename
    if not info.flag_bits & UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _find_refusal(info: zipfile.ZipInfo, parts: list[str]) -> str:
    if ".." in parts:
        return "points outside its folder"
    if stat.S_ISLNK(info.external_attr >> 16):
        return "is a link"
    if info.flag_bits & ENCRYPTED_FLAG:
        return "is encrypted"
    # The other methods expand a whole block at once, whatever size was declared.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed with a method other than Deflate"
    return ""


def _list_folder(root: Path, skip: Path, everything: bool) -> Archive:
    archive = Archive(str(root), zipped=False)
    pending = [(root, "")]
    while pending:
        folder, prefix = pending.pop()
        try:
            paths = list(folder.iterdir())
        except OSError as error:
            if not prefix:
                raise Refused(f"cannot read {folder}: {error.strerror}") from None
            refusal = f"cannot be read: {error.strerror}"
            archive.members[f"{prefix}*.py"] = Member(prefix, 0, tempfile.TemporaryFile, refusal)
            continue
        for path in paths:
            name = prefix + os.fsencode(path.name).decode(errors="backslashreplace")
            if path == skip or (_is_ignored(path.name) and not everything):
                continue
            if os.path.islink(path):
                archive.members[name] = Member(name, 0, tempfile.TemporaryFile, "is a link")
            elif os.path.isdir(path):
                archive.folders.append(name)
                pending.append((path, f"{name}/"))
            elif os.path.isfile(path):
                archive.members[name] = _make_member(path)
        _check_count(archive)
    return archive if everything else _drop_environments(archive)


def _make_member(path: Path) -> Member:
    status = path.stat()
    return Member(str(path), status.st_size, lambda: path.open("rb"), modified=status.st_mtime)


def _check_count(archive: Archive) -> None:
    if len(archive.members) > MAX_FILES:
        raise Refused(f"{archive.name} holds over the limit of {MAX_FILES:,} files")


def _is_ignored(name: str) -> bool:
    return name in IGNORED or (name.startswith(".") and not STUDENT_PREFIX.fullmatch(name))


def _drop_environments(archive: Archive) -> Archive:
    """Drop what is installed in virtual environments. Students' own files in `venv/` stay."""
    paths = {path: path.split("/") for path in archive.members}
    roots = {
        tuple(parts[: at + (part == "venv")])
        for parts in paths.values()
        for at, part in enumerate(parts)
        if part == "venv" or part in VENV_MARKS
    }
    for path, parts in paths.items():
        if any(p in VENV_FOLDERS and tuple(parts[:at]) in roots for at, p in enumerate(parts)):
            del archive.members[path]
    return archive
