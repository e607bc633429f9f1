"""What a batch and its judges say to each other, over pipes."""

from typing import IO

from msgspec import Struct


class Setup(Struct, frozen=True):
    """A judge's first message. It holds the seed of the cases, but not the secret."""

    seed: str  # too large for a number
    device: str
    confined: bool
    folders: list[str] = []  # of problems, on the judge's machine
    files: dict[str, bytes] = {}  # or sent along
    private: list[str] = []


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(4) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    size = int.from_bytes(head := pipe.read(4))
    if len(head) < 4 or len(message := pipe.read(size)) < size:
        raise EOFError
    return message
