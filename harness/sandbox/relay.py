"""Passes a worker's calls to the process that holds the staff's parts, and the answers back.

The host reads neither: both ends are confined, and each checks what it gets.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec

from harness.errors import ProblemError
from harness.protocol.messages import Load

if TYPE_CHECKING:
    from harness.sandbox.worker_client import WorkerClient

ROLE = "harness.worker.parts.staff"


class Relay:
    """The staff's process starts with the first call, and serves one worker."""

    def __init__(self, start: Callable[[str], "WorkerClient"], load: Load) -> None:
        self.start = start
        self.load = load
        self.staff: WorkerClient | None = None
        self.clock: float | None = None  # the processor time that it last reported, less imports
        self.uncharged = 0.0

    def exchange(self, message: bytes) -> bytes | None:
        """The staff's next message. None if the call was too much for it."""
        if not self.staff:
            self.staff = self.start(ROLE)
            if error := self.staff.load(self.load).run_error:
                names = ", ".join(self.load.entries)
                raise ProblemError(f"the staff's {names} cannot be loaded: {error.message}")
        staff = self.staff
        replies, run_error = staff.child.ask(
            message, staff.limits.seconds, memory_mb=staff.memory_mb
        )
        if run_error:
            return None
        answer, clock = replies
        before, self.clock = (
            self.clock,
            msgspec.msgpack.decode(clock, type=float) - staff.child.importing,
        )
        self.uncharged += max(0, self.clock - (before or self.clock))
        return bytes(answer)

    def take_seconds(self) -> float:
        """The time that the staff's parts have computed, since this was last asked."""
        seconds, self.uncharged = self.uncharged, 0.0
        return seconds

    def close(self) -> None:
        if self.staff:
            self.staff.close()
        self.staff = self.clock = None
