"""A disk cache that only ever changes the time taken."""

import functools
import hashlib
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from harness.places import PACKAGE, cache_folder, write_atomically

T = TypeVar("T")
MOST_BYTES = 2**30  # for each kind of entry


@functools.cache
def code_stamp() -> list[tuple[str, int, int]]:
    """Changes whenever the code that reaches a verdict does."""
    parts = ("", "spec", "cases", "runner", "judge", "grading")
    files = (file for part in parts for file in os.scandir(PACKAGE / part))
    return sorted(
        (file.path, file.stat().st_mtime_ns, file.stat().st_size)
        for file in files
        if file.name.endswith(".py")
    )


def digest(key: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(key)).hexdigest()[:32]


def cached(kind: str, key: object, shape: type[T], build: Callable[[], T]) -> T:
    """The stored value for this key; built afresh if it is missing or damaged."""
    path = cache_folder() / kind / digest([code_stamp(), key])
    with suppress(OSError, msgspec.DecodeError):
        stored = memoryview(path.read_bytes())
        if stored[:4] == _checksum(stored[4:]):
            return msgspec.msgpack.decode(stored[4:], type=shape)
    content = msgspec.msgpack.encode(build())
    with suppress(OSError):  # a full or read-only disk costs time, nothing else
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _trim(path.parent)
        write_atomically(path, _checksum(content) + content, mode=0o600)
    return msgspec.msgpack.decode(content, type=shape)  # just as a later run will see it


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(4)


def _trim(folder: Path) -> None:
    total = 0
    for file in sorted(os.scandir(folder), key=lambda file: -file.stat().st_mtime):
        total += file.stat().st_size
        if total > MOST_BYTES:
            os.unlink(file)
