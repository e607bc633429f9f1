"""The files in a folder or a zip. A zip is never unpacked, and a link is never followed."""

import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from harness.errors import UsageError

MOST_FILES = 500_000
MOST_EXPANSION = 100  # times the zip's own size ...
FREE_BYTES = 2**26  # ... once it expands to more than this
IGNORED = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"}
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


class Refused(UsageError):
    """A zip or a file that cannot be read, or must not be."""


@dataclass(frozen=True, slots=True)
class Member:
    size: int
    source: "Archive"
    place: str | zipfile.ZipInfo

    def read(self) -> bytes:
        return self.source.read(self.place)


@dataclass
class Archive:
    name: str
    read: Callable[..., bytes]
    zipped: bool
    members: dict[str, Member] = field(default_factory=dict)  # by path, with `/` between parts
    folders: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)


@contextmanager
def opened(path: Path, skip: Path) -> Iterator[Archive]:
    """`skip` is a folder that holds no submission, even if it lies among them."""
    if path.is_dir():
        yield _folder(path.resolve(), skip.resolve())
        return
    try:
        file = zipfile.ZipFile(path, metadata_encoding="utf-8")
    except UnicodeError:
        raise Refused(f"{path} has names that are not UTF-8; grade its unpacked folder") from None
    except ZIP_ERRORS as error:
        raise Refused(f"{path} is neither a folder nor a whole zip ({error})") from None
    with file:
        yield of_zip(file, str(path), path.stat().st_size)


def of_zip(file: zipfile.ZipFile, name: str, size: int) -> Archive:
    def read(info: zipfile.ZipInfo) -> bytes:
        try:
            with file.open(info) as member:
                return member.read(info.file_size)  # never more than it declared
        except ZIP_ERRORS as error:
            raise Refused(f"{name} is damaged at {info.filename} ({error})") from None

    infos = file.infolist()
    if len(infos) > MOST_FILES:
        raise Refused(f"{name} holds over the limit of {MOST_FILES:,} files")
    if (total := sum(info.file_size for info in infos)) > max(FREE_BYTES, MOST_EXPANSION * size):
        largest = max(infos, key=lambda info: info.file_size).filename
        raise Refused(
            f"{name} expands to {total // 2**20:,} MB, over the limit of {MOST_EXPANSION} times "
            f"its size; its largest file is {largest}"
        )
    archive = Archive(name, read, zipped=True)
    for info in infos:
        parts = [part for part in info.filename.replace("\\", "/").split("/") if part != "."]
        if any(map(_ignored, parts)) and ".." not in parts:
            continue
        if objection := _objection(info, parts):
            raise Refused(f"{name} is refused: {info.filename} {objection}")
        path = "/".join(filter(None, parts))
        if parts and parts[-1]:
            archive.members[path] = Member(info.file_size, archive, info)
        elif path:
            archive.folders.append(path)
    return archive


def _objection(info: zipfile.ZipInfo, parts: list[str]) -> str | None:
    if ".." in parts or PureWindowsPath(info.filename).root:
        return "points outside it"
    if stat.S_ISLNK(info.external_attr >> 16):
        return "is a link"
    if info.flag_bits & 1:
        return "is encrypted"
    # The other methods expand a whole block at once, whatever size was declared.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed with a method other than Deflate"
    return None


def _folder(root: Path, skip: Path) -> Archive:
    def read(path: str) -> bytes:
        try:
            return Path(path).read_bytes()
        except OSError as error:
            raise Refused(f"cannot read {path}: {error.strerror}") from None

    archive = Archive(str(root), read, zipped=False)
    pending = [(str(root), "")]
    while pending:
        folder, prefix = pending.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            raise Refused(f"cannot read {folder}: {error.strerror}") from None
        for entry in entries:
            name = prefix + os.fsencode(entry.name).decode(errors="backslashreplace")
            if _ignored(entry.name) or entry.path == str(skip):
                continue
            if entry.is_symlink():
                archive.links.append(name)
            elif entry.is_dir():
                archive.folders.append(name)
                pending.append((entry.path, f"{name}/"))
            elif entry.is_file():
                archive.members[name] = Member(entry.stat().st_size, archive, entry.path)
        if len(archive.members) > MOST_FILES:
            raise Refused(f"{root} holds over the limit of {MOST_FILES:,} files")
    return archive


def _ignored(part: str) -> bool:
    return part in IGNORED or part.startswith(".")
