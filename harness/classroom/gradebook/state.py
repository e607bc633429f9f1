"""The files in which a batch remembers things for the next one."""

from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from harness.errors import UsageError
from harness.places import write_atomically

T = TypeVar("T")
FOLDER = ".record"
VERSION = 1


class _Envelope(Struct):
    version: int
    content: msgspec.Raw


class StateFile(Generic[T]):
    def __init__(self, out: Path, name: str, shape: type[T]) -> None:
        self.path = out / FOLDER / name
        self.shape: Any = shape

    def load(self) -> T | None:
        try:
            envelope = msgspec.json.decode(self.path.read_bytes(), type=_Envelope)
            if envelope.version > VERSION:
                raise UsageError(f"{self.path} is from a later harness; upgrade")
            content: T = msgspec.json.decode(envelope.content, type=self.shape)
        except FileNotFoundError:
            return None
        except ValueError:
            raise UsageError(f"{self.path} is damaged; restore it, or use another --out") from None
        return content

    def save(self, content: T) -> None:
        envelope = _Envelope(VERSION, msgspec.Raw(msgspec.json.encode(content)))
        self.path.parent.mkdir(exist_ok=True)
        write_atomically(self.path, msgspec.json.encode(envelope))
