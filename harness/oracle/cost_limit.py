"""What a case may cost. docs/efficiency.md gives the reasoning."""

import math

from msgspec import Struct

from harness.spec.model import Efficiency, Measure

MIN_SCALE = 4  # how many times larger a size must get, for its growth to be told
# A loop is stopped only once it is plainly nested, or far longer than the reference's.
MIN_LOOPS, LOOPS_PER_ELEMENT, LOOPS_PER_REFERENCE = 1000, 3, 16


class CostLimit(Struct, frozen=True, omit_defaults=True):
    """Growth is judged on a pair of cases. The smaller has no `most`, and only sets a baseline."""

    measure: Measure
    most: int | None = None  # this much is allowed ...
    growth: float = 0.0  # ... and so is this multiple of the answer's own count at the baseline
    pair: int = 0  # which of its group's pairs this case belongs to
    reference: int = 0  # the reference's count
    operations: int = 0  # how many the reference dispatches
    sizes: dict[str, int] = {}  # of this case: those that grow, or else all


def limit_largest_tensor(elements: int | None) -> CostLimit | None:
    return CostLimit("largest_tensor", elements) if elements else None


def find_scale(small: dict[str, int], large: dict[str, int]) -> float:
    """How many times larger every size is."""
    return min(large[name] / max(small[name], 1) for name in large)


def derive_growth(small: CostLimit, large: CostLimit, promised: float) -> tuple[int, float]:
    """The larger case's `most` and `growth`. `promised` is the growth that the page states.

    A costlier method has a further factor of some size. Each limit lies half way to that, on a
    logarithmic scale. A loop over blocks does grow, so one of up to half the least size is allowed.
    """
    size, reference = min(large.sizes.values()), large.reference
    most = reference + size // 2 if large.measure == "loops" else reference * math.sqrt(size)
    own_growth = max(promised, max(reference, 1) / max(small.reference, 1))
    return int(most), own_growth * math.sqrt(find_scale(small.sizes, large.sizes))


def derive_max_loops(efficiency: Efficiency, reference: int, longest: int) -> int:
    """`reference` is its count of loops, and `longest` the case's largest size or axis."""
    times = max(LOOPS_PER_REFERENCE, 2 * (efficiency.factor or 0))
    return max(MIN_LOOPS, LOOPS_PER_ELEMENT * longest, int(times * reference))
