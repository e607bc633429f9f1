"""The choices from which a case is built.

Each is an integer whose simplest value is 0, so a case is a sequence of integers that Hypothesis
can shrink. For a bank they are drawn with a bias of our own, because Hypothesis's spread repeats
small values and promises no boundaries.

A choice has a key, such as `x/dtype`. It starts with the name of the input that it belongs to.
"""

import math
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from random import Random
from typing import NamedTuple, TypeVar

from harness.cases.values import Array
from harness.spec.domains import MAX_ELEMENTS

TOP = 2**62  # pins a choice to its greatest value
NEAR = 7  # how far most integers stray from their least value
DIGITS = 6  # the most significant digits of a number
PLACES = 10**6  # steps along a number's range
MAX_EXPONENT = 30
T = TypeVar("T")


class Rejected(Exception):
    """These choices give no case that the problem accepts."""


class Missed(Rejected):
    """An input cannot be what is required of it, given those drawn before it."""


class Ceiling(NamedTuple):
    """How large a case may be."""

    elements: int = MAX_ELEMENTS  # over all of its inputs
    product: float = math.inf  # of its sizes, which bounds its results and its work too


NO_CEILING = Ceiling()


@dataclass
class Bias:
    """How the choices of one new case are drawn."""

    random: Random
    pins: dict[str, int] = field(default_factory=dict)  # the choices that are fixed, by key
    far: Sequence[str] = ()  # the sizes that may be large
    aims: dict[str, float] = field(default_factory=dict)  # numbers to come nearest to, by name
    required: Collection[str] = ()  # the numbers that must meet their aims, and the formed arrays
    ceiling: Ceiling = NO_CEILING


@dataclass
class Choices:
    source: Bias | Callable[[int], int]  # when shrinking, a function from `top` to a choice
    sequence: list[int] = field(default_factory=list)
    chosen: dict[str, int] = field(default_factory=dict)
    ranges: dict[str, int] = field(default_factory=dict)  # choices whose ends are boundaries
    sizes: dict[str, int] = field(default_factory=dict)
    integers: dict[str, int] = field(default_factory=dict)  # the inputs that were drawn, by name
    floats: dict[str, float] = field(default_factory=dict)
    options: dict[str, float] = field(default_factory=dict)  # numbers from a list, and booleans
    arrays: dict[str, Array] = field(default_factory=dict)  # by key
    formed: dict[str, int] = field(default_factory=dict)  # arrays that have layers, with how many

    @classmethod
    def replaying(cls, sequence: Sequence[int]) -> "Choices":
        remaining = iter(sequence)
        return cls(lambda top: next(remaining, 0))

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

    def integer(self, key: str, values: range, spread: str) -> int:
        top = (values.stop - 1 - values.start) // values.step
        if (aim := self._get_aim(key)) is not None:
            self._pin({key: round((aim - values.start) / values.step)})
        if spread == "small":
            value = self.sizes[key] = values[self.between(key, top, self._lean(key, values, top))]
            if math.prod(abs(size) or 1 for size in self.sizes.values()) > self.ceiling.product:
                raise Rejected
        else:
            lean = (lambda random: _log_uniform(random, top)) if spread == "log" else None
            value = values[self.between(key, top, lean)]
        self._require(key, value == aim)
        self.integers[name_number(key)] = value
        return value

    def real(self, key: str, low: float, high: float, typical: Sequence[float]) -> float:
        """A wide range is drawn evenly in its logarithm."""
        wide = low > 0 and high / low >= 100
        if (aim := self._get_aim(key)) is not None and low < high:
            near = min(max(aim, low), high)
            share = math.log(near / low, high / low) if wide else (near - low) / (high - low)
            digits = len(_to_decimal(near).as_tuple().digits)
            self._pin({key: round(share * PLACES), f"{key}/digits": digits - 1})
            self._pin({f"{key}/typical": 0})
        digits = 1 + self.choose(f"{key}/digits", DIGITS - 1)
        share = (place := self.between(key, PLACES)) / PLACES
        value = low * (high / low) ** share if wide else low + (high - low) * share
        value = {0: low, PLACES: high}.get(place, min(max(float(f"{value:.{digits}g}"), low), high))
        if count := len(typical):
            index = self.choose(f"{key}/typical", count, lambda r: r.randint(-2 * count, count))
            value = float(typical[index - 1]) if index and 0 < place < PLACES else value
        self._require(key, aim is not None and math.isclose(value, aim, rel_tol=1e-3))
        self.floats[name_number(key)] = value
        return value

    def decimal(self, key: str) -> float:
        """A number of any sign and size. Simpler choices give one with fewer digits, nearer 1."""
        if (aim := self._get_aim(key)) is not None:
            exponent = int(_to_decimal(aim).as_tuple().exponent)
            digits = int(_to_decimal(aim).scaleb(-exponent))
            self._pin({key: _fold(digits), f"{key}/exponent": _fold(exponent)})
        digits = _unfold(self.choose(key, 2 * 10**DIGITS))
        return float(f"{digits}e{_unfold(self.choose(f'{key}/exponent', 2 * MAX_EXPONENT))}")

    def option(self, key: str, values: Sequence[T]) -> T:
        if len(values) == 1:
            return values[0]
        if (aim := self._get_aim(key)) is not None and aim in values:
            self._pin({key: next(at for at, value in enumerate(values) if value == aim)})
        value = values[self.between(key, len(values) - 1)]
        self._require(key, value == aim)
        if isinstance(value, int | float):
            self.options[name_number(key)] = value
        return value

    def note_array(self, key: str, array: Array, layers: int) -> None:
        self._require(key, layers > 0)
        self.arrays[key] = array
        self.formed |= {key: layers} if layers else {}

    @property
    def numbers(self) -> dict[str, float]:
        return {**self.integers, **self.floats, **self.options}

    @property
    def ceiling(self) -> Ceiling:
        return self.source.ceiling if isinstance(self.source, Bias) else NO_CEILING

    def _get_aim(self, key: str) -> float | None:
        aims = self.source.aims if isinstance(self.source, Bias) else None
        return aims.get(name_number(key)) if aims else None

    def _pin(self, pins: dict[str, int]) -> None:
        assert isinstance(self.source, Bias)
        self.source.pins = self.source.pins | pins

    def _require(self, key: str, met: bool) -> None:
        required = self.source.required if isinstance(self.source, Bias) else ()
        if required and not met and (key in required or name_number(key) in required):
            raise Missed

    def _lean(self, key: str, values: range, top: int) -> Callable[[Random], int]:
        """A size is mostly small, and unlike the others, so that mixed-up axes show."""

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

        return lean


def find_owner(key: str) -> str:
    """The input that a choice belongs to."""
    return key.partition("/")[0]


def name_number(key: str) -> str:
    """A number has the same name whichever option of an `either` it was drawn by."""
    return re.sub(r"/option \d+", "", key) if "/option" in key else key


def _log_uniform(random: Random, top: int) -> int:
    return int(math.exp(random.uniform(0, math.log(top + 2)))) - 1


def _to_decimal(number: float) -> Decimal:
    return Decimal(f"{number:.{DIGITS}g}").normalize()


def _fold(number: int) -> int:
    """0, 1, -1, 2, -2 … as 0, 1, 2, 3, 4 …"""
    return 2 * abs(number) - (number > 0)


def _unfold(choice: int) -> int:
    return (choice + 1) // 2 * (1 if choice % 2 else -1)
