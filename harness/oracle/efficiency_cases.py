"""Builds the cases of the efficiency groups, each with a limit from the reference's own cost."""

import math
from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from harness.cases.choices import TOP
from harness.cases.edges import CaseInputs
from harness.cases.expressions import BadInputs
from harness.cases.large import Sized, draw_plain, select_form
from harness.cases.strategy import GroupStrategy
from harness.cases.values import Array, list_leaves
from harness.oracle import cost_limit
from harness.oracle.bank import BankCase
from harness.oracle.bank_cases import derive_bank_cases
from harness.oracle.client import Oracle
from harness.oracle.cost_limit import MIN_SCALE, CostLimit
from harness.spec.model import Efficiency
from harness.spec.problem import Problem

CASES = 2  # unless the group says otherwise; with `growth`, they are one pair
SPARE_DRAWS = 6  # in place of those that rounding decides
NO_CASE = (
    "no case within the size limit meets its constraints and lies off the edges, with its `growth` "
    "sizes all least or all greatest; change their ranges under `with`"
)


def derive_efficiency_cases(problem: Problem, seed: int, oracle: Oracle) -> Iterator[BankCase]:
    for name, group in problem.spec.groups.items():
        if not (efficiency := group.efficiency):
            continue
        strategy, random = GroupStrategy(problem, name, oracle.draw), Random(f"{seed}/{name}")
        due = math.ceil((group.cases or CASES) / (2 if efficiency.growth else 1))
        found: list[list[BankCase]] = []
        for pair in range(due + SPARE_DRAWS):
            drawn = _draw(strategy, efficiency, random)
            cases = derive_bank_cases(problem, [each.drawn for each in drawn], oracle)
            if not any(each.expected.tie or each.expected.used > 1 for each in cases):
                found.append(_add_limits(strategy, cases, drawn, pair, oracle))
            if len(found) == due:
                break
        if not found:
            text = "rounding decides all of its cases; keep its inputs clear of ties"
            problem.refuse([(("groups", name), text)])
        yield from (each for cases in found for each in cases)


def _draw(strategy: GroupStrategy, efficiency: Efficiency, random: Random) -> list[Sized]:
    """One case or, for growth, two that differ only in those sizes, the smaller first."""
    keys, names = ("groups", strategy.name), efficiency.growth
    large = draw_plain(strategy, random, dict.fromkeys(names, TOP), off_edges=True)
    if large and not names:
        return [large]
    pins = select_form(large.choices) | dict.fromkeys(names, 0) if large else {}
    small = large and draw_plain(strategy, random, pins, off_edges=True)
    strategy.problem.refuse([] if small else [(keys, NO_CASE)])
    assert small and large
    for name in names:
        low, high = (each.choices.integers.get(name, 0) for each in (small, large))
        if high < MIN_SCALE * max(low, 1):
            text = (
                f"`{name}` goes from {low} to {high} in its cases; under `with`, give it a `max` "
                f"that is at least {MIN_SCALE} times its `min`"
            )
            strategy.problem.refuse([((*keys, "efficiency", "growth"), text)])
    return [small, large]


def _add_limits(
    strategy: GroupStrategy, cases: list[BankCase], drawn: list[Sized], pair: int, oracle: Oracle
) -> list[BankCase]:
    efficiency = strategy.group.efficiency
    assert efficiency
    limits, raws = [], []
    for bank_case, (_, choices) in zip(cases, drawn, strict=True):
        case, cost = bank_case.case, oracle.count(bank_case.raw)
        sizes = {name: choices.integers[name] for name in efficiency.growth} or choices.sizes
        count = cost.get(efficiency.count).amount
        limits.append(
            CostLimit(efficiency.count, None, 0, pair, count, cost.operations.amount, sizes)
        )
        arrays = (leaf for leaf in list_leaves(case.inputs.values()) if isinstance(leaf, Array))
        longest = max([0, *sizes.values(), *(axis for array in arrays for axis in array.shape)])
        max_loops = cost_limit.derive_max_loops(efficiency, cost.loops.amount, longest)
        raws.append(replace(case, max_loops=max_loops).encode())
    if efficiency.factor:
        most, growth = int(efficiency.factor * max(limits[-1].reference, 1)), 0.0
    else:
        small, large = limits
        before, after = (_evaluate_order(strategy, efficiency, each) for each in limits)
        most, growth = cost_limit.derive_growth(small, large, after / before)
    limits[-1] = replace(limits[-1], most=most, growth=growth)
    triples = zip(cases, raws, limits, strict=True)
    return [replace(each, raw=raw, limit=limit) for each, raw, limit in triples]


def _evaluate_order(strategy: GroupStrategy, efficiency: Efficiency, limit: CostLimit) -> float:
    """The value of `like` at one case's sizes."""
    try:
        order = CaseInputs(strategy.domains, dict(limit.sizes)).evaluate(efficiency.like or 1)
        return max(1.0, float(order))
    except (BadInputs, TypeError, ValueError, OverflowError) as error:
        keys = "groups", strategy.name, "efficiency", "like"
        strategy.problem.refuse([(keys, f"it must give a number: {error}")])
        raise
