"""Draws a case that is like another, but for one change: a size of 320, or a row of zeros."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from random import Random

from harness.cases.arrays import FORMS, name_layer
from harness.cases.choices import TOP, Bias, Ceiling, Choices, Missed, Rejected, find_owner
from harness.cases.expressions import BadInputs
from harness.cases.strategy import Drawn, GroupStrategy
from harness.cases.structure import EXTENTS, Layer

# Which group each try uses. 0 is the first one offered, and the rest are taken in turn.
TURNS = (0, 0, 1, 0, 2, 3, 0, 4, 5, 1, 6, 2)
FORM_TURNS = (0, 0, 1, 2, 3, 4)  # whether a form suits an array depends mostly on the group
# Random cases never have several sizes at their greatest, and a problem may count on that.
QUICK = Ceiling(elements=20_000, product=2**17)
LASTING = re.compile("/form|/shape|^/axes")  # the choices that never give way


@dataclass(frozen=True)
class Change:
    aims: dict[str, float] = field(default_factory=dict)  # numbers, by name
    pins: dict[str, int] = field(default_factory=dict)  # choices, by key
    required: tuple[str, ...] = ()  # numbers and arrays without whose change the case is of no use
    redrawn: tuple[str, ...] = ()  # inputs to draw afresh; "" stands for every array's elements

    def __or__(self, other: "Change") -> "Change":
        required, redrawn = self.required + other.required, self.redrawn + other.redrawn
        return Change(self.aims | other.aims, self.pins | other.pins, required, redrawn)


def set_number(name: str, value: float) -> Change:
    return Change({name: value}, required=(name,))


def set_form(key: str, layer: Layer, index: int = 0) -> Change:
    """The array's layers up to `index` stay, and this one is its last. It may be a COPY."""
    form, axis, extent = FORMS.index(layer.structure), -1 - layer.axis, EXTENTS.index(layer.extent)
    name = name_layer(key, index)
    pins = {name: form, f"{name}/axis": axis, f"{name}/extent": extent}
    return Change({f"{name}/level": layer.level}, pins | {name_layer(key, index + 1): 0}, (key,))


def set_all_forms(keys: Collection[str], layer: Layer) -> Change:
    """Each array that can take the layer does."""
    return replace(reduce(or_, (set_form(key, layer) for key in keys), Change()), required=())


def steer(
    groups: Sequence[GroupStrategy],
    start: Choices,
    change: Change,
    random: Random,
    ceiling: Ceiling = QUICK,
) -> tuple[Drawn, Choices] | None:
    """The changed case, in the first of the groups if it can be. None if no try gives one.

    When the change does not fit, other inputs give way.
    """
    given = {
        f"{find_owner(name)}/{what}" for name in change.required for what in ("given", "present")
    }
    route = dict.fromkeys([*given, "/any given"] if given else [], 1)
    pins = {k: v for k, v in start.chosen.items() if find_owner(k) not in change.redrawn}
    aims: dict[str, float] = {
        name: value
        for name, value in start.integers.items()
        if find_owner(name) not in change.redrawn
    }
    wanted = {name: aim for name, aim in change.aims.items() if name not in start.integers}
    wanted |= {name: change.aims[name] for name in change.required if name in change.aims}
    aims |= change.aims
    trouble: Rejected | None = None
    is_form = change.pins and wanted.keys().isdisjoint(change.required)
    for turn in FORM_TURNS if is_form else TURNS:
        bias = Bias(random, pins, (), aims, change.required, ceiling)
        if trouble:
            _give_way(bias, isinstance(trouble, Missed))
        bias.pins, bias.aims = bias.pins | route | change.pins, bias.aims | wanted
        strategy, choices = groups[turn % len(groups)], Choices(bias)
        try:
            case = strategy.draw(choices)
        except Rejected as error:
            trouble = error
        except (BadInputs, TypeError, ValueError, OverflowError):
            trouble = Rejected()  # the spec's expressions were not written for such inputs
        else:
            if set(change.required) <= {*choices.numbers, *choices.formed}:
                return Drawn(strategy.name, case, choices.sequence), choices
            trouble = Missed()
    return None


def _give_way(bias: Bias, was_missed: bool) -> None:
    """Makes some sizes larger if the change lay out of range, and smaller if it broke a limit."""
    random, owners = bias.random, set(map(find_owner, bias.required))
    redrawn = {o for o in dict.fromkeys(map(find_owner, bias.pins)) if random.random() < 0.15}
    redrawn = redrawn | owners if was_missed else redrawn - owners
    pins = {k: v for k, v in bias.pins.items() if find_owner(k) not in redrawn or LASTING.search(k)}
    aims = dict(bias.aims)
    sought = [aim for name, aim in aims.items() if name in bias.required]
    for name, value in bias.aims.items():
        if name in bias.required or random.random() < 0.35:
            continue
        larger = [TOP, 1, 2, *sought, *(2 * aim + 1 for aim in sought)] if sought else [value]
        aims[name] = random.choice(larger if was_missed else [1, 2, value // 2])
    bias.pins, bias.aims = pins, aims
