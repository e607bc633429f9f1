"""Draws cases whose cost is measured: plain, dense and large."""

import re
from collections import deque
from random import Random
from typing import NamedTuple

from harness.cases.choices import NO_CEILING, TOP, Bias, Ceiling, Choices, Rejected
from harness.cases.edges import find_edges
from harness.cases.expressions import BadInputs
from harness.cases.fill import STYLES
from harness.cases.strategy import Drawn, GroupStrategy

TRIES, GROWING_TRIES = 100, 4
LARGE = Ceiling(product=2**26)
OF_ELEMENTS = re.compile(r"/seed$|(?<!/axes)/\d+(/|$)")  # a seed, or an item of a list


class Sized(NamedTuple):
    drawn: Drawn
    choices: Choices


def draw_plain(
    strategy: GroupStrategy,
    random: Random,
    pins: dict[str, int],
    *,
    off_edges: bool = False,
    tries: int = TRIES,
    ceiling: Ceiling = NO_CEILING,
) -> Sized | None:
    """A case with these choices, if the constraints allow one.

    Its arrays hold values of every kind, since a loop over the distinct ones would hide in a few.
    """
    plain = {f"{name}/style": STYLES.index("dense") for name in strategy.domains}
    plain |= {f"{name}/strided": 0 for name in strategy.domains}
    plain |= {f"{name}/given": 1 for name in pins} | {"/any given": 1}
    for _ in range(tries):
        choices = Choices(Bias(random, plain | pins, ceiling=ceiling))
        try:
            case = strategy.draw(choices)
        except Rejected:
            continue
        except (BadInputs, TypeError, ValueError, OverflowError) as error:
            fault = ("groups", strategy.name), f"cannot draw its inputs: {error}"
            strategy.problem.refuse([fault])
        if not (off_edges and find_edges(strategy.problem, strategy.name, case)):
            return Sized(Drawn(strategy.name, case, choices.sequence), choices)
    return None


def find_largest(strategy: GroupStrategy, random: Random) -> Sized | None:
    """A large case. Its sizes are doubled in turn, for as long as any can be."""
    if not (best := draw_plain(strategy, random, {"/axes": TOP}, ceiling=LARGE)):
        return None
    growing = deque(key for key in best.choices.ranges if _is_size(key, best.choices))
    while growing:
        key, choices = growing.popleft(), best.choices
        pins = select_form(choices) | {key: 2 * choices.chosen.get(key, 0) + 1}
        larger = draw_plain(strategy, random, pins, tries=GROWING_TRIES, ceiling=LARGE)
        if larger and larger.choices.chosen.get(key, 0) > choices.chosen.get(key, 0):
            best = larger
            growing.append(key)
    return best


def select_form(choices: Choices) -> dict[str, int]:
    """The choices that fix a case's sizes and options, and leave its elements to be drawn anew."""
    fixed = (key for key in choices.chosen if not OF_ELEMENTS.search(key))
    return {key: choices.chosen[key] for key in fixed}


def _is_size(key: str, choices: Choices) -> bool:
    return (key in choices.sizes or key.endswith("/length")) and not OF_ELEMENTS.search(key)
