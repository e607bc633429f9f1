"""The time that one submission may take, over all of its workers."""

import math
import threading
from dataclasses import dataclass, field

from harness.errors import Cancelled


@dataclass
class Budget:
    """Counts the seconds that workers compute or sleep, and not those spent waiting for a core."""

    seconds: float = math.inf
    spent: float = 0.0
    cancelled: threading.Event = field(default_factory=threading.Event)

    @property
    def left(self) -> float:
        return self.seconds - self.spent

    def cancel(self) -> None:
        """From any thread. The grade that draws on this budget then raises `Cancelled`."""
        self.cancelled.set()

    def charge(self, seconds: float) -> None:
        if self.cancelled.is_set():
            raise Cancelled("the grade was cancelled")
        self.spent += seconds
