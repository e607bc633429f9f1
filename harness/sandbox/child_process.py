"""One child process, as the host sees it: sends it requests, and stops it at its limits."""

import os
import re
import shutil
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from harness.errors import HarnessError
from harness.protocol import channel
from harness.protocol.messages import MAX_FRAMES, MAX_TEXT, Frame, RunError
from harness.sandbox.launcher import Launcher
from harness.sandbox.meter import TICK, Meter
from harness.sandbox.relay import Relay
from harness.sandbox.residents import ServerLost

if TYPE_CHECKING:
    from harness.sandbox.spare_client import Borrowed

IMPORT_SECONDS = 30  # how long a process may import libraries before that counts as its time
MAX_FILES = 2000
MAX_THREADS = 256
MAX_SLOWDOWN = 30  # however busy the machine, give up after this many times the limit
TRACE_LINE = re.compile(r'File "(.{1,999})", line (\d{1,9}) in (.{1,999})')


IsOverrun = Callable[[float], bool]


class ChildProcess:
    def __init__(
        self, launcher: Launcher, role: str, processes: int = 0, kept: "Borrowed | None" = None
    ) -> None:
        """`processes` is how many it may start. `kept` is from `Launcher.resume`."""
        self.processes = processes
        self.relay: Relay | None = None
        self.launcher = launcher
        self.role = role
        self.budget = launcher.lifetime
        self.setup: list[tuple[object, float]] = []  # requests, each with its time limit
        self.spent = self.importing = 0.0  # over its whole life
        self._start(compiler=False, kept=kept)

    def _start(self, compiler: bool, kept: "Borrowed | None" = None) -> None:
        self.has_compiler = compiler
        try:
            with ExitStack() as cleanup:
                start = self.launcher.start_process
                self.process, self.channel = (
                    (kept, kept.channel) if kept else start(self.role, compiler)
                )
                cleanup.callback(channel.remove_channel, str(self.channel))
                opened = cleanup.enter_context(ExitStack())
                cleanup.callback(self.process.kill)
                cleanup.callback(self._signal_family, "SIGKILL")
                # Opened before any request, so that nothing it does to the names can mislead us.
                mode = "w+b" if kept else "r+b"  # a new one may already have said why it failed
                try:
                    self.files = {
                        name: opened.enter_context(open(self.channel / name, mode))
                        for name in channel.FILES
                    }
                except FileNotFoundError:
                    raise ServerLost("the server stopped, and removed the channel") from None
                self._cleanup = cleanup.pop_all()
        except OSError as error:
            raise HarnessError(f"cannot start a worker: {error}") from None

    def ask(
        self,
        request: object,
        seconds: float,
        *,
        in_all: float = 1e9,
        memory_mb: int = 2**30,
        setup: bool = False,
        is_overrun: IsOverrun | None = None,
    ) -> tuple[Iterator[memoryview], RunError | None]:
        """The replies, and what stopped them if anything did. `seconds` is for each reply.

        A process that turns out to need torch's compiler is replaced by one that has it, which
        is first sent all the `setup` requests again. `is_overrun` is told of each stretch of time
        that the process uses, and stops it by returning true.
        """
        self.budget.charge(0)
        self._send(request)
        run_error = self._watch(seconds, in_all, memory_mb, is_overrun)
        if run_error and self._needs_compiler(run_error):
            self.close()
            self._start(compiler=True)
            for each, limit in [*self.setup, (request, seconds)]:
                self._send(each)
                if run_error := self._watch(limit, in_all, memory_mb, is_overrun):
                    break
        self._signal_family("SIGSTOP")  # nobody watches them until the next request
        if setup:
            self.setup.append((request, seconds))
        return channel.split_replies(self.read(channel.OUTBOX, channel.MAX_FILE_BYTES)), run_error

    def _needs_compiler(self, run_error: RunError) -> bool:
        can_switch = self.launcher.forks and not self.has_compiler and run_error.kind == "crash"
        return can_switch and self.process.status() == channel.NEEDS_COMPILER

    def _send(self, request: object) -> None:
        self._deliver(msgspec.msgpack.encode(request), channel.OUTBOX)

    def _deliver(self, content: bytes, answered: str) -> None:
        """Puts this in its inbox, and empties the file in which it last wrote to us."""
        inbox = self.files[channel.INBOX]
        try:
            self.files[answered].truncate(0)
            inbox.seek(0)
            inbox.write(content)
            inbox.truncate()
            inbox.flush()
        except OSError as error:
            raise HarnessError(f"cannot write to {self.channel}: {error.strerror}") from None
        self._signal_family("SIGCONT")
        self.process.notify()

    def _signal_family(self, name: str) -> None:
        """They are one process group, which none of them can leave."""
        if self.processes and sys.platform == "linux":
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.Signals[name])

    def _wait(self) -> bool | RunError | None:
        """Waits for one tick, as `Forked.wait` does. Meanwhile it relays any calls."""
        deadline = time.monotonic() + TICK
        while (left := deadline - time.monotonic()) > 0:
            answered = self.process.wait(left)
            if not (answered and self.relay and self._size(channel.CALLS)):
                return answered
            self._signal_family("SIGSTOP")
            answer = self.relay.exchange(self.read(channel.CALLS, channel.MAX_FILE_BYTES))
            if answer is None:
                return RunError("crash", "made a call that the staff's part could not finish")
            self._deliver(answer, channel.CALLS)
        return None

    def _size(self, name: str) -> int:
        return os.fstat(self.files[name].fileno()).st_size

    def read(self, name: str, most: int) -> bytes:
        descriptor = self.files[name].fileno()
        os.lseek(descriptor, 0, os.SEEK_SET)
        return os.read(descriptor, min(most, self._size(name)))

    def read_text(self, name: str, most: int) -> str:
        return self.read(name, most).decode(errors="replace")

    def _watch(
        self, seconds: float, in_all: float, memory_mb: int, is_overrun: IsOverrun | None
    ) -> RunError | None:
        meter, since, progressed = (
            Meter(self.process.pid, self.processes > 0),
            self.spent,
            time.monotonic(),
        )
        written, counted, imports = 0, 0, self._size(channel.IMPORTS)
        while (answered := self._wait()) is None:
            self.budget.charge(
                used := meter.tick() + (self.relay.take_seconds() if self.relay else 0)
            )
            # The log of imports has grown, or its last one has not ended.
            importing = imports != (imports := self._size(channel.IMPORTS)) or imports % 2
            if importing and self.importing < IMPORT_SECONDS:
                self.importing += used
            else:
                self.spent += used
                if is_overrun and is_overrun(used):
                    return RunError("timeout", "ran out of time")
            if written != (written := self._size(channel.OUTBOX)):
                since, progressed = self.spent, time.monotonic()
                counted = self._count_replies(counted, written)
            if self.spent > in_all or self.budget.left < 0:
                return self._timeout("ran out of time: the cases together took too long")
            if self.spent - since > seconds:
                return self._timeout(f"did not finish within {seconds:g} s")
            if time.monotonic() - progressed > MAX_SLOWDOWN * max(seconds, 4):
                raise HarnessError("the machine is too busy to run the submission; try again")
            if meter.memory > memory_mb * 2**20:
                return RunError("memory", "used more memory than it may")
            if meter.children > self.processes > 0 and sys.platform == "linux":
                return RunError("memory", f"started more than {self.processes} processes")
            if meter.threads > MAX_THREADS:
                return RunError("memory", f"started more than {MAX_THREADS} threads")
            if _is_overfull(self.channel / channel.SCRATCH):
                return RunError("memory", "wrote more files, or larger ones, than it may")
        if answered:
            return answered if isinstance(answered, RunError) else None
        status = self.process.status()  # raises if the server was stopped, and ended it
        self.check_disk()
        return RunError("crash", _describe_exit(status), frames=self._trace())

    def _count_replies(self, start: int, end: int) -> int:
        """Note the cases that are done between these places in the outbox, and give the next."""
        activity, descriptor = self.budget.activity, self.files[channel.OUTBOX].fileno()
        while start + 4 <= end and activity.done < activity.total:
            os.lseek(descriptor, start, os.SEEK_SET)
            start += 4 + int.from_bytes(os.read(descriptor, 4))
            activity.done += 1
        return start

    def check_disk(self) -> None:
        """A process that fails for lack of disk space is not to blame."""
        if shutil.disk_usage(self.channel.parent).free < 2**20:
            raise HarnessError(f"the disk that holds {self.channel.parent} is full")

    def _timeout(self, message: str) -> RunError:
        if sys.platform != "win32":
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, signal.SIGUSR1)  # asks it where it is
            written = 0
            for _ in range(25):  # until it has written its stack, and writes no more
                time.sleep(0.02)
                if written == (written := self._size(channel.TRACE)) and written:
                    break
        return RunError("timeout", message, frames=self._trace())

    def _trace(self) -> list[Frame]:
        text = self.read_text(channel.TRACE, 2**16)
        scratch = f"{self.channel / channel.SCRATCH}{os.sep}"
        frames = [
            Frame(file.removeprefix(scratch)[:MAX_TEXT], int(line), function)
            for file, line, function in TRACE_LINE.findall(text)
            if file.startswith((scratch, "<cell "))
        ]
        return frames[:MAX_FRAMES][::-1]

    def give_back(self, label: str) -> None:
        """In place of `close`: leave it to the resident, if that lent it, for a later command."""
        if hasattr(self.process, "give_back"):
            self._cleanup.pop_all()
            for file in self.files.values():
                file.close()
            self.process.give_back(label)
        else:
            self.close()

    def close(self) -> None:
        self._cleanup.close()
        if self.relay:
            self.relay.close()


def _is_overfull(scratch: Path) -> bool:
    count = size = 0
    folders = [str(scratch)]
    while folders:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                count, size = count + 1, size + entry.stat(follow_symlinks=False).st_size
                if count > MAX_FILES or size >= channel.MAX_FILE_BYTES:
                    return True
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
    return False


def _describe_exit(status: int | None) -> str:
    if status is None:
        return "closed its line to the grader"
    if status < 0:
        return f"crashed the interpreter ({signal.strsignal(-status)})"
    return f"ended the interpreter, with exit status {status}"
