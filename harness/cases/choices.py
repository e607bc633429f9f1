"""The choices from which a case is built.

Each is an integer whose simplest value is 0, so a case is a sequence of integers that Hypothesis
can shrink. For a bank they are drawn with a bias of our own, because Hypothesis's spread repeats
small values and promises no boundaries.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

TOP = 2**62  # pins a choice to its greatest value
NEAR = 7  # how far most integers stray from their least value


class Rejected(Exception):
    """These choices give no case that the problem accepts."""


@dataclass
class Bias:
    """How the choices of one new case are drawn."""

    random: Random
    pins: dict[str, int] = field(default_factory=dict)  # the choices that are fixed, by key
    far: Sequence[str] = ()  # the sizes that may be large


@dataclass
class Choices:
    source: Bias | Callable[[int], int]  # when shrinking, a function from `top` to a choice
    sequence: list[int] = field(default_factory=list)
    chosen: dict[str, int] = field(default_factory=dict)
    ranges: dict[str, int] = field(default_factory=dict)  # choices whose ends are boundaries
    sizes: dict[str, int] = field(default_factory=dict)

    def choose(self, key: str, top: int, lean: Callable[[Random], int] | None = None) -> int:
        """A number from 0 to `top`. For a bank, `lean` draws it if that is given."""
        if not isinstance(source := self.source, Bias):
            value = source(top)
        elif key in source.pins:
            value = source.pins[key]
        else:
            value = lean(source.random) if lean else source.random.randint(0, top)
        self.chosen[key] = max(0, min(value, top))
        self.sequence.append(self.chosen[key])
        return self.chosen[key]

    def chance(self, key: str, chance: float) -> bool:
        return bool(self.choose(key, 1, lambda random: int(random.random() < chance)))

    def between(self, key: str, top: int, lean: Callable[[Random], int] | None = None) -> int:
        self.ranges[key] = top
        return self.choose(key, top, lean)

    def spread(self, key: str, top: int, how: str) -> int:
        return self.between(key, top, (lambda r: _log_uniform(r, top)) if how == "log" else None)

    def size(self, key: str, values: range) -> int:
        """Chooses a size: mostly small, and unlike the others, so that mixed-up axes show."""
        top = (values.stop - 1 - values.start) // values.step

        def lean(random: Random) -> int:
            assert isinstance(self.source, Bias)
            far = self.source.far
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
