"""A channel: the folder of files through which the host and one child process talk.

The host writes a request to the inbox and sends one byte to notify the child. The child appends
its replies to the outbox, and sends a byte back after the last. So the host never blocks on a
child, is not woken for each case, and loses no finished reply to a crash.

A worker that uses the staff's earlier parts also notifies the host after it writes to `calls`. The
host then puts the staff's answer in the inbox.

The host names a channel, but the server that starts the child makes it. So however the host ends,
there is no folder that the server does not know to remove.
"""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

FILES = ("inbox", "outbox", "calls", "prints", "trace", "imports")
INBOX, OUTBOX, CALLS, PRINTS, TRACE, IMPORTS = FILES
SCRATCH = "scratch"
NOTIFY = b"!"
NEEDS_COMPILER = 97  # the exit status of a child that asks to be forked with torch's compiler
MAX_FILE_BYTES = 2**28  # the outbox, and all scratch files together

Handler = Callable[[bytes], Iterable[bytes]]


def frame_reply(reply: bytes) -> bytes:
    return len(reply).to_bytes(4) + reply


def split_replies(content: bytes) -> Iterator[memoryview]:
    """The whole replies, without one that a crash cut short."""
    view, at = memoryview(content), 0
    while at + 4 <= len(view) and (end := at + 4 + int.from_bytes(view[at : at + 4])) <= len(view):
        yield view[at + 4 : end]
        at = end


def make_channel(channel: str) -> None:
    os.mkdir(channel, 0o700)
    os.mkdir(os.path.join(channel, SCRATCH))
    for name in FILES:
        os.close(os.open(os.path.join(channel, name), os.O_CREAT | os.O_WRONLY, 0o666))


def remove_channel(channel: str) -> None:
    """Remove it whatever a submission made there, such as folders that nobody may list."""
    with suppress(RecursionError):
        shutil.rmtree(channel, ignore_errors=True)
        if not os.path.exists(channel):
            return
        for parent, folders, _ in os.walk(channel):
            for path in (os.path.join(parent, name) for name in folders):
                if not os.path.islink(path):
                    with suppress(OSError):
                        os.chmod(path, 0o700)
        shutil.rmtree(channel, ignore_errors=True)
