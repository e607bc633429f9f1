"""A disk cache that only ever changes the time taken."""

import functools
import hashlib
import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from harness.places import PACKAGE, cache_folder, write_atomically

T = TypeVar("T")
Stamps = dict[str, tuple[int, ...] | None]  # by path; None for a file that is absent
MAX_BYTES = 2**30  # for each kind of entry


@functools.cache
def code_stamp() -> list[tuple[str, int, int]]:
    """Changes whenever the code does that fills the cache, or that a resident server holds."""
    parts = """
        . spec cases internals internals/triton protocol confinement sandbox
        worker worker/cost worker/kernels worker/parts submission submission/analysis
        oracle oracle/process packs report
    """
    files = (file for part in parts.split() for file in os.scandir(PACKAGE / part))
    return sorted(
        (file.path, file.stat().st_mtime_ns, file.stat().st_size)
        for file in files
        if file.name.endswith(".py")
    )


def digest(key: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(key)).hexdigest()[:32]


def cached(
    kind: str, key: object, shape: type[T], build: Callable[[], T], read: set[str] | None = None
) -> T:
    """The stored value for this key; built afresh if it is missing, damaged or stale.

    `build` adds to `read` the paths that it reads. A change to one makes the value stale. When
    the stored value serves, `read` gets the paths that were read for it.
    """
    path = cache_folder() / kind / digest([code_stamp(), key])
    read = set() if read is None else read
    with suppress(OSError, msgspec.DecodeError):
        stored = memoryview(path.read_bytes())
        if stored[:4] == _checksum(stored[4:]):
            stamps, raw = msgspec.msgpack.decode(stored[4:], type=tuple[Stamps, msgspec.Raw])
            if stamps == stamp_files(stamps):
                read.update(stamps)
                return msgspec.msgpack.decode(raw, type=shape)
    raw = msgspec.Raw(msgspec.msgpack.encode(build()))
    content = msgspec.msgpack.encode((stamp_files(read), raw))
    with suppress(OSError):  # a full or read-only disk costs time, nothing else
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _trim(path.parent)
        write_atomically(path, _checksum(content) + content, mode=0o600)
    return msgspec.msgpack.decode(raw, type=shape)  # just as a later run will see it


def stamp_files(paths: Iterable[str]) -> Stamps:
    """For each file, something that changes when it does."""
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError, ValueError):
            info = os.stat(path)
            stamps[path] = (info.st_mtime_ns, info.st_ctime_ns, info.st_size, info.st_ino)
    return stamps


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def _trim(folder: Path) -> None:
    total = 0
    for file in sorted(os.scandir(folder), key=lambda file: -file.stat().st_mtime):
        total += file.stat().st_size
        if total > MAX_BYTES:
            os.unlink(file)
