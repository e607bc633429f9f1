"""Where there is no fork server: processes that load torch before anybody needs them.

A spare has run nobody's code, and is used once. So it is as clean as one spawned on demand.
"""

import math
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

import psutil

from harness.errors import Cancelled
from harness.protocol.channel import make_channel
from harness.sandbox.interpreter import count_cores
from harness.sandbox.processes import Spawned

PER_GRADE = 2  # a failing grade takes so many workers ...
MAX_SPARES = 4  # ... and the first one takes two oracles as well
PAUSE = 0.4  # seconds
BYTES_FOR_EACH = 2**29  # of free memory; a spare takes about a third of that


class Spares:
    started_resident = False

    def __init__(self) -> None:
        self.size = max(1, min(MAX_SPARES, psutil.virtual_memory().available // BYTES_FOR_EACH))
        self.waiting: deque[Spawned] = deque()  # oldest first; the last may still be loading
        self.closed = False
        self.last_taken = -math.inf
        self.changed = threading.Condition()
        for _ in range(min(self.size, count_cores(), max(PER_GRADE, count_cores() // 2))):
            threading.Thread(target=self._refill, daemon=True).start()

    def take(self, role: str, channel: Path) -> Spawned:
        with self.changed:
            if self.closed:
                raise Cancelled("the grade was cancelled")
            make_channel(str(channel))
            while self.waiting and self.waiting[0].process.poll() is not None:
                self.waiting.popleft().kill()  # somebody ended it while it waited
            spare = self.waiting.popleft() if self.waiting else Spawned()
            self.last_taken = time.monotonic()
            self.changed.notify_all()
        spare.assign(role, channel)
        return spare

    def close(self) -> None:
        with self.changed:
            self.closed = True
            self.changed.notify_all()
        while self.waiting:
            self.waiting.pop().kill()

    def _refill(self) -> None:
        with suppress(OSError):  # `take` will meet the same error, and report it
            while spare := self._add_when_needed():
                spare.loaded.wait()

    def _add_when_needed(self) -> Spawned | None:
        with self.changed:
            while not self.closed:
                # Loading would slow the grade under way, so it is put off while enough are left.
                is_short = len(self.waiting) < PER_GRADE
                pause = 0 if is_short else self.last_taken + PAUSE - time.monotonic()
                if len(self.waiting) < self.size and pause <= 0:
                    self.waiting.append(Spawned())
                    return self.waiting[-1]
                self.changed.wait(pause if pause > 0 else None)
        return None
