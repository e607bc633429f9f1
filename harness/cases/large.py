"""Draws cases whose cost is measured: plain, dense and large."""

import re
from collections import deque
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from harness.cases.case import Case
from harness.cases.choices import TOP, Bias, Choices, Rejected
from harness.cases.edges import find_edges
from harness.cases.expressions import BadInputs
from harness.cases.fill import STYLES
from harness.cases.strategy import DrawCustom, Drawn, GroupStrategy
from harness.spec.domains import can_widen, enlarge_axes
from harness.spec.problem import Problem

TRIES, GROWING_TRIES = 100, 4
MAX_GROUPS = 4  # that are searched for the largest case
ENLARGEMENT = 64  # how many times beyond the page's range an axis may go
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
) -> Sized | None:
    """A case with these choices, if the constraints allow one.

    Its arrays hold values of every kind, since a loop over the distinct ones would hide in a few.
    """
    plain = {f"{name}/style": STYLES.index("dense") for name in strategy.domains}
    plain |= {f"{name}/strided": 0 for name in strategy.domains}
    plain |= {f"{name}/given": 1 for name in pins} | {"/any given": 1}
    for _ in range(tries):
        choices = Choices(Bias(random, plain | pins))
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


def list_large_strategies(
    problem: Problem, draw_custom: DrawCustom, *, enlarged: bool
) -> list[GroupStrategy]:
    """For timing: the first efficiency group or else the first few plain ones.

    Their sizes go as far as the page accepts or, if `enlarged`, much further.
    """
    groups = {n: g for n, g in problem.spec.groups.items() if not (g.hidden or g.raises)}
    counted = [name for name, group in groups.items() if group.efficiency]
    names = [name for name, group in groups.items() if not group.largest_tensor]
    plain = [name for name in names if not (groups[name].check or groups[name].gradients)]
    strategies = [
        GroupStrategy(problem, name, draw_custom, widened=True)
        for name in counted[:1] or (plain or names)[:MAX_GROUPS]
    ]
    for each in strategies if enlarged else ():
        if can_widen(each.group):
            each.domains = enlarge_axes(problem.spec, each.domains, ENLARGEMENT)
    return strategies


def find_largest(
    strategy: GroupStrategy, random: Random, fits: Callable[[Case], bool]
) -> Sized | None:
    """Its sizes are doubled in turn, for as long as any can be and the case still `fits`."""
    if not (best := draw_plain(strategy, random, {"/axes": TOP})):
        return None
    growing = deque(key for key in best.choices.ranges if _is_size(key, best.choices))
    while growing:
        key, chosen = growing.popleft(), best.choices.chosen
        pins = select_form(best.choices) | {key: 2 * chosen.get(key, 0) + 1}
        # Twice, since sizes that meet the constraints only by luck could not be drawn afresh.
        draw = partial(draw_plain, strategy, random, pins, tries=GROWING_TRIES)
        larger = draw() and draw()
        has_grown = larger and larger.choices.chosen.get(key, 0) > chosen.get(key, 0)
        if larger and has_grown and fits(larger.drawn.case):
            best = larger
            growing.append(key)
    return best


def select_form(choices: Choices) -> dict[str, int]:
    """The choices that fix a case's sizes and options, and leave its elements to be drawn anew."""
    fixed = (key for key in choices.chosen if not OF_ELEMENTS.search(key))
    return {key: choices.chosen[key] for key in fixed}


def _is_size(key: str, choices: Choices) -> bool:
    return (key in choices.sizes or key.endswith("/length")) and not OF_ELEMENTS.search(key)
