"""The loop in which every child process answers the host's requests."""

import faulthandler
import gc
import importlib
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from harness.protocol.channel import (
    CALLS,
    IMPORTS,
    INBOX,
    NOTIFY,
    OUTBOX,
    PRINTS,
    SCRATCH,
    TRACE,
    Handler,
)  # fmt: skip
from harness.worker.host import HOST
from harness.worker.import_watch import watch_imports


def serve(role: str, channel: Path, notify_in: int, notify_out: int, *, forked: bool) -> NoReturn:
    """Answer requests with the `handler()` of the module `role`, until the host hangs up."""
    try:
        HOST.notify_in, HOST.notify_out, HOST.may_restart = notify_in, notify_out, forked
        HOST.calls = open(channel / CALLS, "ab", buffering=0)  # noqa: SIM115
        HOST.inbox = open(channel / INBOX, "rb", buffering=0)  # noqa: SIM115
        HOST.outbox = open(channel / OUTBOX, "ab", buffering=0)  # noqa: SIM115
        trace = open(channel / TRACE, "ab", buffering=0)  # noqa: SIM115
        with open(os.devnull, "rb") as nothing, open(channel / PRINTS, "ab") as prints:
            for source, target in ((nothing, 0), (prints, 1), (prints, 2)):
                os.dup2(source.fileno(), target)
        faulthandler.enable(trace, all_threads=False)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, trace, all_threads=False)
        os.chdir(channel / SCRATCH)
        watch_imports(open(channel / IMPORTS, "ab", buffering=0))  # noqa: SIM115
        handle: Handler = importlib.import_module(role).handler()
        gc.enable()
        while True:
            for reply in handle(HOST.receive()):
                HOST.send(reply)
            HOST.notify()
    except BaseException:
        import traceback

        traceback.print_exc()
        sys.stderr.flush()
    finally:
        os._exit(1)


def main() -> NoReturn:
    """A spawned process. It loads torch, says so, and then reads its role on standard input."""
    notify_in, notify_out = os.dup(0), os.dup(1)
    os.dup2(2, 1)  # a library may print while it loads
    with suppress(Exception):  # `serve` will meet the same error, and can report it
        importlib.import_module("harness.worker.main").prepare()
    gc.freeze()
    os.write(notify_out, NOTIFY)
    with open(notify_in, "rb", buffering=0, closefd=False) as host:
        if not (assignment := host.readline()):
            os._exit(0)
    role, channel = json.loads(assignment)
    serve(role, Path(channel), notify_in, notify_out, forked=False)
