"""Draws cases whose cost is measured: plain, dense inputs at the ends of their sizes' ranges."""

from random import Random
from typing import NamedTuple

from harness.cases.choices import NO_CEILING, Bias, Ceiling, Choices, Rejected
from harness.cases.edges import find_edges
from harness.cases.expressions import BadInputs
from harness.cases.fill import STYLES
from harness.cases.strategy import Drawn, GroupStrategy

TRIES = 100


class Sized(NamedTuple):
    drawn: Drawn
    choices: Choices


def draw_plain(
    strategy: GroupStrategy, random: Random, pins: dict[str, int], ceiling: Ceiling = NO_CEILING
) -> Sized | None:
    """A case with these choices that lies on no edge, if the constraints allow one.

    Its arrays hold values of every kind, since a loop over the distinct ones would hide in a few.
    """
    plain = {f"{name}/style": STYLES.index("dense") for name in strategy.domains}
    plain |= {f"{name}/strided": 0 for name in strategy.domains}
    plain |= {f"{name}/given": 1 for name in pins} | {"/any given": 1}
    for _ in range(TRIES):
        choices = Choices(Bias(random, plain | pins, ceiling=ceiling))
        try:
            case = strategy.draw(choices)
        except Rejected:
            continue
        except (BadInputs, TypeError, ValueError, OverflowError) as error:
            fault = ("groups", strategy.name), f"cannot draw its inputs: {error}"
            strategy.problem.refuse([fault])
        if not find_edges(strategy.problem, strategy.name, case):
            return Sized(Drawn(strategy.name, case, choices.sequence), choices)
    return None
