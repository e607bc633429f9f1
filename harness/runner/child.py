"""The judge's hold on one process: asks it things, and stops it when it goes too far."""

import os
import re
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import msgspec

from harness.errors import HarnessError
from harness.runner import box
from harness.runner.launch import Runner
from harness.runner.messages import MOST_FRAMES, MOST_TEXT, Frame, Trouble

TICK = 0.1
MOST_FILES = 2000
MOST_THREADS = 256
STARVED = 30  # however busy the machine, give up after this many times the limit
TRACE_LINE = re.compile(r'File "(.{1,999})", line (\d{1,9}) in (.{1,999})')


class Child:
    def __init__(self, runner: Runner, role: str) -> None:
        try:
            with ExitStack() as cleanup:
                self.box = Path(tempfile.mkdtemp(prefix="harness-")).resolve()
                cleanup.callback(box.remove_box, str(self.box))
                (self.box / box.SCRATCH).mkdir()
                # Opened now, so that nothing the process does to the names can mislead us.
                self.files = {
                    name: cleanup.enter_context(open(self.box / name, "w+b"))
                    for name in (box.INBOX, box.OUTBOX, box.PRINTS, box.TRACE)
                }
                self.process = runner.start(role, self.box)
                cleanup.callback(self.process.kill)
                self._cleanup = cleanup.pop_all()
        except OSError as error:
            raise HarnessError(f"cannot start a worker: {error}") from None
        self.spent = 0.0  # over its whole life

    def ask(
        self,
        request: object,
        seconds: float,
        *,
        in_all: float = 1e9,
        memory_mb: int = 2**30,
        meanwhile: Callable[[], None] | None = None,
    ) -> tuple[Iterator[memoryview], Trouble | None]:
        """The replies, and what stopped them if anything did. `seconds` is for each reply."""
        inbox, outbox = self.files[box.INBOX], self.files[box.OUTBOX]
        try:
            outbox.truncate(0)
            inbox.seek(0)
            inbox.write(msgspec.msgpack.encode(request))
            inbox.truncate()
            inbox.flush()
        except OSError as error:
            raise HarnessError(f"cannot write to {self.box}: {error.strerror}") from None
        self.process.ring()
        if meanwhile:
            meanwhile()
        trouble = self._watch(seconds, in_all, memory_mb)
        return box.replies_in(self.read(box.OUTBOX, box.MOST_FILE_BYTES)), trouble

    def read(self, name: str, most: int) -> bytes:
        descriptor = self.files[name].fileno()
        os.lseek(descriptor, 0, os.SEEK_SET)
        return os.read(descriptor, min(most, os.fstat(descriptor).st_size))

    def _watch(self, seconds: float, in_all: float, memory_mb: int) -> Trouble | None:
        meter, written, since, progressed = None, 0, self.spent, time.monotonic()
        while (answered := self.process.wait(TICK)) is None:
            meter = meter or _Meter(self.process.pid)
            self.spent += meter.tick()
            if written != (written := os.fstat(self.files[box.OUTBOX].fileno()).st_size):
                since, progressed = self.spent, time.monotonic()
            if self.spent > in_all:
                return self._timeout("ran out of time: the cases together took too long")
            if self.spent - since > seconds:
                return self._timeout(f"did not finish within {seconds:g} s")
            if time.monotonic() - progressed > STARVED * max(seconds, 4):
                raise HarnessError("the machine is too busy to run the submission; try again")
            if meter.memory > memory_mb * 2**20:
                return Trouble("memory", "used more memory than it may")
            if meter.threads > MOST_THREADS:
                return Trouble("memory", f"started more than {MOST_THREADS} threads")
            if _overfull(self.box / box.SCRATCH):
                return Trouble("memory", "wrote more files, or larger ones, than it may")
        if answered:
            return None
        self.check_disk()
        return Trouble("crash", _ending(self.process.status()), frames=self._trace())

    def check_disk(self) -> None:
        """A process that fails for lack of disk space is not to blame."""
        import shutil

        if shutil.disk_usage(self.box).free < 2**20:
            raise HarnessError(f"the disk that holds {self.box.parent} is full")

    def _timeout(self, message: str) -> Trouble:
        if sys.platform != "win32":
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, signal.SIGUSR1)  # asks it where it is
            for _ in range(25):
                time.sleep(0.02)
                if b"in serve" in self.read(box.TRACE, 2**16):
                    break
        return Trouble("timeout", message, frames=self._trace())

    def _trace(self) -> list[Frame]:
        text = self.read(box.TRACE, 2**16).decode(errors="replace")
        scratch = f"{self.box / box.SCRATCH}{os.sep}"
        frames = [
            Frame(file.removeprefix(scratch)[:MOST_TEXT], int(line), function)
            for file, line, function in TRACE_LINE.findall(text)
            if file.startswith((scratch, "<cell "))
        ]
        return frames[:MOST_FRAMES][::-1]

    def close(self) -> None:
        self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Meter:
    """Counts time spent computing or asleep, but not time spent waiting for a core."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.cpu: float | None = None
        self.memory = self.threads = 0

    def tick(self) -> float:
        import psutil

        try:
            process = psutil.Process(self.pid)
            with process.oneshot():
                before, self.cpu = self.cpu, sum(process.cpu_times()[:2])
                self.memory, self.threads = process.memory_info().rss, process.num_threads()
                busy = process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        except psutil.Error:
            return TICK
        used = 0 if before is None else self.cpu - before
        # Other systems call a sleeping process "running".
        return used if busy and sys.platform == "linux" else max(used, TICK)


def _overfull(scratch: Path) -> bool:
    count = size = 0
    folders = [str(scratch)]
    while folders:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                count, size = count + 1, size + entry.stat(follow_symlinks=False).st_size
                if count > MOST_FILES or size >= box.MOST_FILE_BYTES:
                    return True
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
    return False


def _ending(status: int | None) -> str:
    if status is None:
        return "closed its line to the grader"
    if status < 0:
        return f"crashed the interpreter ({signal.strsignal(-status)})"
    return f"ended the interpreter, with exit status {status}"
