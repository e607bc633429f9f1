"""A process's box: the folder of files through which it talks to the judge.

Requests and replies go through files, and a one-byte bell says when one is ready. So the judge
never blocks on a worker, is not woken for each case, and loses no reply to a crash.
"""

import faulthandler
import gc
import importlib
import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from harness.runner.imports import watch_imports

FILES = INBOX, OUTBOX, PRINTS, TRACE, IMPORTS = "inbox", "outbox", "prints", "trace", "imports"
SCRATCH = "scratch"
BELL = b"!"
MOST_FILE_BYTES = 2**28  # the outbox, and all scratch files together

Handler = Callable[[bytes], Iterable[bytes]]


def serve(role: str, box: Path, bell_in: int, bell_out: int, *, forked: bool) -> NoReturn:
    """Answer requests with the `handler()` of the module `role`, until the judge hangs up."""
    status = 1
    try:
        inbox = open(box / INBOX, "rb", buffering=0)  # noqa: SIM115
        outbox = open(box / OUTBOX, "ab", buffering=0)  # noqa: SIM115
        trace = open(box / TRACE, "ab", buffering=0)  # noqa: SIM115
        with open(os.devnull, "rb") as nothing, open(box / PRINTS, "ab") as prints:
            for source, target in ((nothing, 0), (prints, 1), (prints, 2)):
                os.dup2(source.fileno(), target)
        faulthandler.enable(trace, all_threads=False)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, trace, all_threads=False)
        os.chdir(box / SCRATCH)
        watch_imports(open(box / IMPORTS, "ab", buffering=0), box / SCRATCH, forked=forked)  # noqa: SIM115
        handle: Handler = importlib.import_module(role).handler()
        gc.enable()
        while os.read(bell_in, 1):
            inbox.seek(0)
            for reply in handle(inbox.readall()):
                outbox.write(len(reply).to_bytes(4) + reply)
            os.write(bell_out, BELL)
        status = 0
    except BaseException:
        import traceback

        traceback.print_exc()
        sys.stderr.flush()
    finally:
        os._exit(status)


def replies_in(content: bytes) -> Iterator[memoryview]:
    """The whole replies, without one that a crash cut short."""
    view, at = memoryview(content), 0
    while at + 4 <= len(view) and (end := at + 4 + int.from_bytes(view[at : at + 4])) <= len(view):
        yield view[at + 4 : end]
        at = end


def remove_box(box: str) -> None:
    """Remove it whatever a submission made there, such as folders that nobody may list."""
    with suppress(RecursionError):
        shutil.rmtree(box, ignore_errors=True)
        if not os.path.exists(box):
            return
        for parent, folders, _ in os.walk(box):
            for path in (os.path.join(parent, name) for name in folders):
                if not os.path.islink(path):
                    with suppress(OSError):
                        os.chmod(path, 0o700)
        shutil.rmtree(box, ignore_errors=True)


def main() -> NoReturn:
    """A spawned process, whose bell is its standard input and output."""
    bell_in, bell_out = os.dup(0), os.dup(1)
    serve(sys.argv[1], Path(sys.argv[2]), bell_in, bell_out, forked=False)
