"""A judge of a batch: one process, with its own fork server, that marks job after job.

It holds banks and sees everybody's work, so no worker is ever forked from it.
"""

import gc
import os
import queue
import shutil
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, NoReturn

import msgspec

from harness.classroom.wire import Setup, receive, send
from harness.errors import HarnessError, ProblemError, UsageError
from harness.runner.launch import Runner
from harness.runner.sandbox import Sandbox
from harness.spec.catalogue import Catalogue
from harness.spec.model import Limits

IDLE_SECONDS = 300  # a cluster's worker outlives a batch that was killed
UNCONFINED = (
    "this system cannot confine submissions ({gaps}). A student's code could read the "
    "references, the secret and classmates' files, and do whatever you can. Grade on Linux 5.13 "
    "or later, or accept that with --allow-unconfined"
)


def refusal(runner: Runner, device: str, confined: bool) -> str | None:
    """Why nothing should be graded on this machine, found by starting a worker."""
    try:
        with Sandbox(runner, Limits(), device) as sandbox:
            guards = sandbox.guards
    except UsageError as error:
        return str(error)
    runner.require_confinement = confined
    if confined and not guards.confined:
        return UNCONFINED.format(gaps="; ".join(guards.gaps))
    return None


def serve(setup: Setup, jobs: queue.Queue[bytes], replies: IO[bytes], home: Path) -> None:
    for name, content in setup.files.items():
        (path := home / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    catalogue = Catalogue([home / "course"] if setup.files else map(Path, setup.folders))
    with Runner(private=[home, *catalogue.private, *map(Path, setup.private)]) as runner:
        # Imported only now, while the fork server loads torch.
        from harness.classroom.bundle import fingerprint, versions
        from harness.classroom.marking import Job, Marker
        from harness.grading.desk import Desk

        versions()
        objection = refusal(runner, setup.device, setup.confined)
        known: dict[str, str] = {}
        gc.freeze()
        with Desk(
            runner, catalogue, seed=int(setup.seed), device=setup.device, shrink=False
        ) as desk:
            marker = Marker(desk, home)
            while message := jobs.get(timeout=IDLE_SECONDS):
                job = msgspec.msgpack.decode(message, type=Job)
                for name, wanted in job.problems.items():
                    known[name] = known.get(name) or fingerprint(catalogue.load(name))
                    if known[name] != wanted:
                        have = ", ".join(map(" ".join, versions().items()))
                        objection = (
                            f"a judge has another `{name}` than the batch: it was edited "
                            f"meanwhile, or a cluster's worker has other versions ({have})"
                        )
                send(replies, msgspec.msgpack.encode(objection or marker.mark(job)))


def _listen(jobs: queue.Queue[bytes], home: Path) -> NoReturn:
    """Once the batch has gone, even by `kill -9`, no loop in a submission keeps this alive."""
    with suppress(EOFError, OSError):
        while True:
            jobs.put(receive(sys.stdin.buffer))
    jobs.put(b"")
    time.sleep(1)  # an idle judge ends by itself, and waits for its server
    _leave(home)


def _leave(home: Path) -> NoReturn:
    shutil.rmtree(home, ignore_errors=True)
    os._exit(0)


def main() -> NoReturn:
    gc.enable()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a problem's strategies run here, and may print
    jobs: queue.Queue[bytes] = queue.Queue()
    home = Path(tempfile.mkdtemp(prefix="harness-judge-"))
    threading.Thread(target=_listen, args=(jobs, home), daemon=True).start()
    with suppress(queue.Empty, BrokenPipeError):
        try:
            if first := jobs.get():
                serve(msgspec.msgpack.decode(first, type=Setup), jobs, replies, home)
        except (UsageError, ProblemError) as error:
            send(replies, msgspec.msgpack.encode(str(error)))
        except HarnessError as error:  # the batch starts another judge, and then reports a fault
            print(f"harness: {error}", file=sys.stderr, flush=True)
    _leave(home)
