"""The grades and runs that the editor has under way: at most one for each problem."""

from collections.abc import Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from harness.errors import Cancelled
from harness.sandbox.budget import Activity, Budget
from harness.service.grader import Grader

T = TypeVar("T")


class Jobs:
    """Its methods are called on the event loop, so it needs no lock."""

    def __init__(self, grader: Grader) -> None:
        self.grader = grader
        self.budgets: dict[str, Budget] = {}  # of each problem's latest job

    async def run(self, slug: str, stage: str, work: Callable[[Budget], T]) -> T:
        """Do the work in a thread, in place of any that is under way for this problem."""
        self.stop(slug)
        budget = self.budgets[slug] = self.grader.make_budget()
        budget.activity = Activity(stage)
        try:
            return await run_in_threadpool(work, budget)
        except Cancelled:
            raise HTTPException(409, "It was stopped from another tab.") from None

    def stop(self, slug: str) -> None:
        if budget := self.budgets.pop(slug, None):
            budget.cancel()

    def get_activity(self, slug: str) -> Activity:
        return self.budgets[slug].activity if slug in self.budgets else Activity()
