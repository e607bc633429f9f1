"""Searches the accepted inputs for a case that fails a submission which has passed its bank.

Each round changes earlier cases so as to turn the conditions that are still unexplored, and runs
the new ones. Those that meet a goal are judged. How near the others came steers the next round.
Every bound is a count and every random choice comes from the seed, so the same code always gets
the same cases.
"""

from contextlib import ExitStack, closing, suppress
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from harness.aiming.drawing import Drawer
from harness.aiming.goals import Coverage, Goal
from harness.aiming.judging import Probe, judge
from harness.aiming.lookalikes import CachePursuit
from harness.aiming.pursuit import Pursuit
from harness.cases.strategy import Drawn
from harness.cases.values import List, count_elements
from harness.errors import ProblemError
from harness.grading.case_runner import CaseResult, CaseRunner
from harness.protocol.conditions import BOUNDARY, LIMITS, LOOKALIKE, Site
from harness.protocol.messages import Outcome
from harness.sandbox.worker_client import WorkerClient
from harness.spec.problem import Problem

MAX_TRIES = 520
MAX_KERNEL_TRIES = 96  # Triton's interpreter is slow, and only the launcher's conditions are seen
MAX_GOALS = 60
ROUND = 48  # cases
MIN_SHARE = 8  # of a round, for one goal
MAX_ELEMENTS = 1_000_000  # in and out, over all the cases


class Finding(NamedTuple):
    results: list[CaseResult]  # of the last round's cases. Those that fail share one group.
    site: Site | None  # the condition that the first of those turned


class Search:
    def __init__(
        self, problem: Problem, seed: int, runner: CaseRunner, passed: list[CaseResult]
    ) -> None:
        self.problem = problem
        self.runner = runner
        self.random = Random(f"{seed}/aimed")
        self.drawer = Drawer(problem, passed, runner.oracle.draw, self.random)
        # A bank is sorted by size.
        self.largest = {each.bank_case.group: each.bank_case.size for each in passed}
        self.pursuits: dict[Goal, Pursuit] = {}
        self.elements = 0

    def run(self, coverage: Coverage) -> Finding | None:
        with ExitStack() as stack, suppress(ProblemError):  # the reference may fail out here
            worker = None
            while self._can_afford_more() and (aimed := self._draw_round(coverage)):
                if not worker:
                    worker = stack.enter_context(closing(self.runner.start_worker()))
                    if worker.load(replace(self.runner.load, watch="always")).run_error:
                        break
                finding, can_go_on = self._try_round(worker, aimed, coverage)
                if finding or not can_go_on:
                    return finding
        return None

    def _can_afford_more(self) -> bool:
        tries = sum(each.tries for each in self.pursuits.values())
        most = MAX_KERNEL_TRIES if self.problem.is_triton else MAX_TRIES
        return tries < most and self.elements < MAX_ELEMENTS

    def _draw_round(self, coverage: Coverage) -> list[tuple[Drawn, Goal]]:
        """Each case with the goal that it is aimed at."""
        for goal in coverage.list_goals():
            if goal not in self.pursuits and len(self.pursuits) < MAX_GOALS:
                kind = CachePursuit if goal.way == LOOKALIKE else Pursuit
                self.pursuits[goal] = kind(goal, self.drawer, self.random)
        # Unmet goals go first, and then the least met.
        queue = sorted(self.pursuits.values(), key=lambda p: (p.is_met, p.hits, p.tries))
        share = max(MIN_SHARE, ROUND // len(queue))
        aimed: list[tuple[Drawn, Goal]] = []
        for pursuit in queue * 2:  # what some leave unused goes to others
            if len(aimed) < ROUND and self._can_afford_more():
                cases = pursuit.propose(min(share, ROUND - len(aimed)), coverage)
                aimed += [(drawn, pursuit.goal) for drawn in cases]
        return aimed

    def _try_round(
        self, worker: WorkerClient, aimed: list[tuple[Drawn, Goal]], coverage: Coverage
    ) -> tuple[Finding | None, bool]:
        """What was found, and whether the worker can run another round."""
        outcomes = worker.run([drawn.case.encode() for drawn, _ in aimed])
        if self.runner.budget.left <= 0 or worker.child.spent > worker.in_all:
            return None, False  # the search has used up the time, which is no fault of the code
        telling: dict[int, Probe] = {}
        others: dict[int, Probe] = {}
        for number, ((drawn, goal), outcome) in enumerate(zip(aimed, outcomes, strict=False)):
            size = count_elements(List([*drawn.case.inputs.values(), *outcome.values]))
            self.elements += size
            coverage.add(drawn, size, outcome.readings)
            # Right code may run short of time or memory on a case larger than any that it passed.
            is_short = outcome.run_error and outcome.run_error.kind in ("timeout", "memory")
            if not (is_short and size > self.largest[drawn.group]):
                is_beside = goal.way in (BOUNDARY, LOOKALIKE) or goal.condition.site.kind in LIMITS
                tells = is_beside or outcome.run_error or self._find_turned(outcome)
                (telling if tells else others)[number] = drawn, outcome
        results = judge(self.problem, self.runner, telling)
        if not (failed := [number for number, e in results.items() if not e.comparison.passed]):
            return None, not outcomes[-1].fatal
        first = results[min(failed)]
        # The rest of the round shows which inputs matter, and which earlier call does.
        results |= judge(self.problem, self.runner, others)
        ran = (results[number] for number in sorted(results))
        kept = [e for e in ran if e.comparison.passed or e.bank_case.group == first.bank_case.group]
        return Finding(kept, self._find_turned(first.outcome)), False

    def _find_turned(self, outcome: Outcome) -> Site | None:
        """The last condition that this case took a way which was unexplored."""
        readings = {reading.site: reading for reading in outcome.readings}
        met = {
            goal.condition.site
            for goal in self.pursuits
            if (reading := readings.get(goal.condition.site)) and goal.is_met_by(reading)
        }
        return next((site for site in reversed(readings) if site in met), None)
