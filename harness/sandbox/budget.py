"""The time that a submission may take, over all of its workers."""

import math

from msgspec import Struct, field

from harness.errors import Cancelled


class Activity(Struct):
    """What a grade is doing now, for a learner who waits."""

    stage: str = ""
    done: int = 0
    total: int = 0  # the cases that a worker is running, if one is


class Budget(Struct, eq=False):
    """Counts the seconds that workers compute or sleep, and not those spent waiting for a core.

    A share of a budget is a budget too. It is charged to its parent, and is cancelled with it.
    """

    seconds: float = math.inf
    parent: "Budget | None" = None
    spent: float = 0.0
    cancelled: bool = False
    activity: Activity = field(default_factory=Activity)  # its shares have the same one
    is_extra: bool = False  # whether its time is in addition to its parent's

    @property
    def left(self) -> float:
        shared = self.parent.left if self.parent and not self.is_extra else math.inf
        return min(self.seconds - self.spent, shared)

    def share(self, seconds: float = math.inf, *, is_extra: bool = False) -> "Budget":
        return Budget(seconds, self, activity=self.activity, is_extra=is_extra)

    def charge(self, seconds: float) -> None:
        """Raises `Cancelled` once `cancel` has been called, from any thread."""
        if self.cancelled:
            raise Cancelled("the grade was cancelled")
        if self.parent:
            self.parent.charge(0 if self.is_extra else seconds)
        self.spent += seconds

    def expect(self, cases: int) -> None:
        """Say that a worker is about to run this many cases."""
        self.activity.done, self.activity.total = 0, cases

    def cancel(self) -> None:
        self.cancelled = True
