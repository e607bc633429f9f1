"""Where a case's choices come from.

Every choice is a Hypothesis integer whose simplest value is 0, so that Hypothesis can replay and
shrink it. For a bank the dice are loaded, because Hypothesis's own spread repeats small values
and promises no boundaries.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from hypothesis.internal.conjecture.data import ConjectureData

TOP = 2**62  # pins a choice to its greatest value
NEAR = 7  # how far most integers stray from their least value


@dataclass
class Load:
    """How one new case leans."""

    random: Random
    pins: dict[str, int] = field(default_factory=dict)
    far: Sequence[str] = ()  # the sizes that may be large


@dataclass
class Dice:
    data: ConjectureData
    load: Load | None = None
    rolled: dict[str, int] = field(default_factory=dict)
    ranges: dict[str, int] = field(default_factory=dict)  # choices whose ends are boundaries
    sizes: dict[str, int] = field(default_factory=dict)

    def roll(self, key: str, top: int, lean: Callable[[Random], int] | None = None) -> int:
        """A number from 0 to `top`."""
        forced = None
        if self.load:
            if key in self.load.pins:
                forced = self.load.pins[key]
            else:
                forced = lean(self.load.random) if lean else self.load.random.randint(0, top)
            forced = max(0, min(forced, top))
        self.rolled[key] = self.data.draw_integer(0, top, forced=forced)
        return self.rolled[key]

    def chance(self, key: str, chance: float) -> bool:
        return bool(self.roll(key, 1, lambda random: int(random.random() < chance)))

    def between(self, key: str, top: int, lean: Callable[[Random], int] | None = None) -> int:
        self.ranges[key] = top
        return self.roll(key, top, lean)

    def spread(self, key: str, top: int, how: str) -> int:
        return self.between(key, top, (lambda r: _log_uniform(r, top)) if how == "log" else None)

    def size(self, key: str, values: range) -> int:
        """Mostly small, and unlike the other sizes, so that mixed-up axes show."""
        top = (values.stop - 1 - values.start) // values.step

        def lean(random: Random) -> int:
            assert self.load
            far = self.load.far
            if key in far:
                reach = top if len(far) == 1 else min(top, 48)
                wide = random.random() < 0.15
                return random.randint(0, reach) if wide else _log_uniform(random, reach)
            reach = min(top, NEAR // 2 if far else NEAR)
            for _ in range(3):
                step = random.randint(0, reach)
                if values[step] not in self.sizes.values():
                    break
            return step

        self.sizes[key] = values[self.between(key, top, lean)]
        return self.sizes[key]


def _log_uniform(random: Random, top: int) -> int:
    return int(math.exp(random.uniform(0, math.log(top + 2)))) - 1
