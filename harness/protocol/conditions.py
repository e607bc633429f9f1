"""What a worker says of the conditions in a submission's code, and when one counts as explored.

A forged reading can only change which accepted inputs are tried. It never decides a comparison.
"""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

MAX_READINGS = 100  # for one case
MAX_MAGNITUDE = 1e30
RARE = 8  # a way that fewer cases take has not been shown to work
FEW = 40  # the same for a special case, which tiny or regular inputs often meet to no effect
MANY = 100  # the same for a branch on the inputs' values, which sound code seldom has
SMALL = 8  # random sizes pass every limit up to this one

Kind = Literal[
    "test",  # a comparison, or the test of an `if`, `while` or `assert`
    "predicate",  # a test of a whole tensor or list, such as `all` or `allclose`
    "clause",  # a test that follows another in an `and` or a chain, and so picks out a special case
    "lookup",  # `table.get(key)`, which is true if the table has the key
    "bound",  # `clamp`, `min` and their kin, which are true for a value over the bound
    "limit",  # a slice's end or a chunk's length, which is true for a size over it
    "divisor",  # of `//` or `%`, which is true for a number over it
    "cast",  # to a narrow type, which is true for a number that the type cannot hold exactly
    "store",  # not a condition, but a statement that keeps something for a later call
]
TESTS = ("test", "predicate", "clause")  # the kinds that have a result of their own
LIMITS = ("limit", "divisor")
# The ways that a condition can go, as bits. A tensor's elements may go both ways at once.
FALSE, TRUE = 1, 2
BOUNDARY = 4  # not a way, but an aim: to make the two sides equal
LOOKALIKE = 8  # another: to follow a call with one that a cache may take for it
Side = Annotated[float, Meta(ge=-MAX_MAGNITUDE, le=MAX_MAGNITUDE)]


class Site(Struct, frozen=True, array_like=True):
    """A condition's place in the code."""

    file: Annotated[str, Meta(max_length=2000)]
    index: int  # among the file's conditions
    line: int
    kind: Kind
    links: int = 1  # `a < b < c` has two. Those after the first are the sites that follow.
    branches: bool = False  # whether it decides what runs next, and is not just a mask


class Pair(Struct, frozen=True, array_like=True):
    """The two numbers that a condition compared. Of many, they are the nearest to each other."""

    left: Side
    right: Side
    of_sizes: bool = (
        False  # whether both were Python ints, which seldom come from a tensor's values
    )
    further: Annotated[int, Meta(ge=0, le=100)] = 0  # other places in which two tuples differ

    @property
    def distance(self) -> tuple[int, float]:
        return self.further, abs(self.left - self.right)


class Reading(Struct, array_like=True):
    """What one condition did in one case."""

    site: Site
    ways: int
    pair: Pair | None


class Tally(Struct):
    """One condition's readings over many cases."""

    site: Site
    cases: int = 0
    on_values: bool = False  # whether it has compared anything but sizes
    counts: dict[int, int] = field(default_factory=lambda: dict.fromkeys((FALSE, TRUE), 0))
    ones: Counter[int] = field(default_factory=Counter)  # by way: cases that compared 1 with 1
    lefts: set[float] = field(default_factory=set)
    rights: set[float] = field(default_factory=set)
    distances: set[tuple[int, float]] = field(default_factory=set)

    def add(self, reading: Reading, *, raises: bool = False) -> None:
        """One case that must raise, and does, shows that a check of an input works."""
        self.cases += 1
        weight = MANY if raises else 1
        for way in self.counts:
            self.counts[way] += weight * bool(reading.ways & way)
        if pair := reading.pair:
            self.on_values |= not pair.of_sizes
            self.ones[reading.ways] += pair.of_sizes and pair.left == pair.right == 1
            self.lefts.add(pair.left)
            self.rights.add(pair.right)
            self.distances.add(pair.distance)

    @property
    def constant(self) -> float | None:
        """The side that never changes, if there is one."""
        sides = (self.rights,) if self.site.kind in LIMITS else (self.rights, self.lefts)
        return next((min(side) for side in sides if len(side) == 1), None)

    def list_unexplored(self) -> list[int]:
        """The ways that are rare, and BOUNDARY if a constant has never been met exactly."""
        constant, kind = self.constant, self.site.kind
        if kind == "store":
            return [LOOKALIKE]
        if kind in LIMITS and constant is None:  # it may be a capacity that nothing has reached
            return [TRUE] * (not self.counts[TRUE])
        if kind in LIMITS and abs(constant or 0) <= SMALL:
            return []
        least = {way: self._count_enough(way) for way in self.counts}
        # Two sizes that are both 1 show little of a path for equal sizes.
        idle = self.ones if constant is None else Counter()
        rare = [way for way, count in self.counts.items() if count - idle[way] < least[way]]
        # A shortcut for values under a limit is likeliest to fail just inside that limit.
        if self.site.branches and self.on_values and abs(constant or 0) > SMALL:
            return [*rare, BOUNDARY]
        return rare or [BOUNDARY] * bool(constant and (0, 0.0) not in self.distances)

    def _count_enough(self, way: int) -> int:
        """How many cases must take a way before it counts as explored."""
        site, constant = self.site, self.constant or 0
        if site.branches and (self.on_values or site.kind == "predicate"):
            return MANY
        is_chosen = abs(constant) > SMALL or constant % 1 != 0  # by the writer, as a threshold is
        is_special = site.kind == "predicate" or (site.kind, way) == ("clause", TRUE)
        return FEW if is_chosen or is_special else RARE
