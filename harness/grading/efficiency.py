"""Judges the counts that a worker returns against their limits."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct

from harness.grading.comparison import Comparison
from harness.grading.result import CostResult
from harness.oracle.cost_limit import CostLimit
from harness.protocol.messages import Cost, Count

if TYPE_CHECKING:
    from harness.grading.case_runner import CaseResult

RIGHT = ("pass", "cost")
NO_COUNTS = Cost(stopped=True)  # a worker that sends none earns nothing by it


class Measured(Struct, frozen=True):
    """A case that gave the right results, or was stopped before it gave any."""

    result: "CaseResult"
    limit: CostLimit
    cost: Cost
    baseline: int  # its own count on the smaller case of its pair, if it has one

    @property
    def allowed(self) -> int | None:
        """None for a case that only sets a baseline."""
        most = self.limit.most
        return None if most is None else max(most, int(self.limit.growth * self.baseline))

    @property
    def count(self) -> Count:
        return self.cost.get(self.limit.measure)

    @property
    def is_over(self) -> bool:
        return self.cost.stopped or (self.allowed is not None and self.count.amount > self.allowed)


def list_measured(results: "list[CaseResult]") -> Iterator[Measured]:
    counted = [
        (each, limit, cost)
        for each in results
        if (limit := each.bank_case.limit) and not each.outcome.run_error
        if (cost := each.outcome.cost or NO_COUNTS).stopped or each.comparison.kind in RIGHT
    ]
    baselines = {
        (each.bank_case.group, limit.pair): cost.get(limit.measure).amount
        for each, limit, cost in counted
        if limit.most is None and not cost.stopped
    }
    for each, limit, cost in counted:
        yield Measured(each, limit, cost, baselines.get((each.bank_case.group, limit.pair), 0))


def judge_costs(results: "list[CaseResult]") -> None:
    """Fails each result that cost too much. A wrong value comes first, as it may be the cause."""
    for measured in list_measured(results):
        if measured.is_over:
            excess = 0.0 if measured.cost.stopped else measured.result.comparison.excess
            measured.result.comparison = Comparison("cost", measured.limit.measure, excess=excess)


def summarise_costs(results: "list[CaseResult]") -> list[CostResult]:
    """For each efficiency group, the case that comes nearest to its limit or goes furthest over."""
    nearest: dict[str, CostResult] = {}
    for each in list_measured(results):
        group, limit, count = each.result.bank_case.group, each.limit, each.count.amount
        if each.allowed is None or not each.result.bank_case.is_efficiency:
            continue
        shown = None if each.cost.stopped else count
        summary = CostResult(
            group, limit.measure, shown, limit.reference, each.allowed, limit.sizes
        )
        nearest[group] = max(nearest.get(group, summary), summary, key=lambda cost: cost.share)
    return list(nearest.values())
