"""Changes to a case that may turn a condition. Each is a guess, which only a run can confirm.

One side of the condition is `seen`, and would have to be `wanted`.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from random import Random
from typing import TypeVar

import numpy as np

from harness.cases.arrays import COPY, MAX_LAYERS
from harness.cases.choices import TOP, Choices, find_owner
from harness.cases.steering import Change, set_all_forms, set_form, set_number
from harness.cases.structure import DEGENERATE, EXTENTS, GENERIC, LEVELLED, ON_COPIES, Layer
from harness.cases.structured import POPULAR_SIZES, ROOMY
from harness.cases.values import Numbers

T = TypeVar("T")
STEP = 0.02  # how far beside a boundary a float is put, as a share of it
FINE = 0.01  # of that step, for a range that is narrow
LONG = 16  # elements in a row
ALONG_ANY_AXIS = ("constant", "repeating", "padded", "unit length")
SPOILERS = (
    Layer("summing to"),
    Layer("holding"),
    Layer("ending at", level=-1),
    Layer("ending at", level=0.5),
    Layer("holding", level=-1),
    Layer("peaking at", level=0.03),
    Layer("peaking at", level=1e-4),
)
SQUARE = ("identity", "diagonal", "zero diagonal", "symmetric", "triangular")
# What code often takes from an array, and the structure that sets it.
MEASURES: dict[str, Callable[[Numbers], Numbers]] = {
    "at most": np.max,
    "at least": np.min,
    "starting at": lambda elements: elements[0],
    "ending at": lambda elements: elements[-1],
    "peaking at": lambda elements: np.abs(elements).max(),
    "summing to": np.sum,
}


def put_around(start: Choices, name: str, target: float) -> list[Change]:
    """The number at the target, on each side of it, and well past it."""
    now = start.numbers[name]
    sign = 1 if target >= now else -1
    values = [target]
    if name in start.integers:
        whole = round(target)
        far = [2 * whole + 1, 2 * whole] if sign > 0 else [whole // 2]
        values = [whole, whole + sign, *far, whole - sign]
    elif name in start.floats:
        step = sign * STEP * abs(target or now or 1)
        values += [
            target + step,
            target + step * FINE,
            target + step / 4,
            target * 3**sign,
            target - step,
        ]
    return [set_number(name, value) for value in dict.fromkeys(values) if value != now]


def guess_numbers(
    start: Choices, kept: Sequence[str], seen: float, wanted: float, random: Random
) -> list[Change]:
    """The side may be an input itself, or a multiple, a sum, a quotient or a square of one."""
    equal: list[Change] = []
    first: list[Change] = []
    later: list[Change] = []
    ratio = _find_ratio(seen, wanted)
    for name, now in start.numbers.items():
        guesses = [now + wanted - seen, wanted, now - wanted + seen]
        if ratio:
            guesses = [now * ratio, *guesses, now / ratio, now * math.sqrt(ratio)]
        if name in start.options:
            guesses = [now + wanted - seen, wanted]
        for rank, guess in enumerate(guesses):
            changes = put_around(start, name, guess) if abs(guess) < TOP else []
            (equal if now == seen else first).extend(changes[: 2 * (rank == 0)])
            later += changes[2 * (rank == 0) : 2 + (rank == 0)]
    if len(tied := tuple(name for name, value in start.integers.items() if value == seen)) > 1:
        equal[:0] = (Change(dict.fromkeys(tied, round(wanted) + n), required=tied) for n in (0, 1))
    # The numbers that led here may have to keep their proportions.
    related = tuple(name for name in start.integers if name in kept or name in tied)
    if len(related) > 1 and ratio > 1:
        aims: dict[str, float] = {n: start.integers[n] * math.ceil(ratio) for n in related}
        equal.insert(0, Change(aims, required=related))
    random.shuffle(later)
    return [*equal, *first, *_scale_together(start, ratio, random), *later]


def _scale_together(start: Choices, ratio: float, random: Random) -> Iterator[Change]:
    """Sizes may have to stay in proportion, and their product may pass a limit that none can."""
    sizes = {name: value for name, value in start.integers.items() if value > 0}
    if ratio > 1 and len(sizes) > 1:
        yield Change(dict.fromkeys(sizes, TOP))
        for count in (len(sizes), 2, min(3, len(sizes))):
            yield multiply_sizes(start, count, math.floor(ratio ** (1 / count)) + 1, random)
        for count in (2, 2, 2, len(sizes), min(3, len(sizes))):
            yield multiply_sizes(start, count, math.ceil(ratio), random)


def multiply_sizes(start: Choices, count: int, factor: int, random: Random) -> Change:
    names = random.sample(list(start.integers), min(count, len(start.integers)))
    required = tuple(names) * (random.random() < 0.5)  # or else as near as the group allows
    return Change({name: start.integers[name] * factor for name in names}, required=required)


def guess_elements(start: Choices, seen: float, wanted: float, random: Random) -> list[Change]:
    """The side may be an array's element, extreme or sum, or may move or scale with one."""
    sign = 1 if wanted >= seen else -1
    past = wanted + sign * STEP * abs(wanted or seen or 1)
    equal: list[Change] = []
    first: list[Change] = []
    later: list[Change] = []
    for key, array in start.arrays.items():
        if not (elements := array.flat().astype(np.float64)).size:
            continue
        for structure, measure in MEASURES.items():
            now = float(measure(elements))
            levels = [now + wanted - seen, now + past - seen, now - wanted + seen]
            changes = [_lay(start, key, Layer(structure, level=level)) for level in levels]
            (equal if math.isclose(now, seen, rel_tol=1e-5) else later).extend(changes[:2])
            later += changes[2:]
        first += [_lay(start, key, Layer("holding", level=level)) for level in (wanted, past)]
        equal.insert(0, set_form(key, Layer("equal to", level=wanted)))
        later += [_lay(start, key, Layer(form, level=wanted)) for form in LEVELLED]
        if ratio := _find_ratio(seen, wanted):
            factors = (ratio * 1.1**sign, ratio * 3**sign, math.sqrt(ratio) * 1.1**sign)
            levels = [float(np.abs(elements).max()) * factor for factor in factors]
            changes = [_lay(start, key, Layer("peaking at", level=level)) for level in levels]
            first, later = first + changes[:1], later + changes[1:]
    random.shuffle(later)
    return equal + first + later


def press_against(start: Choices, limit: float) -> Iterator[Change]:
    """Long rows whose elements all lie just inside a limit, so that their sum does not."""
    long = Change(dict.fromkeys(start.sizes, LONG))
    for key in start.arrays:
        for level in (limit * (1 - STEP / 4), -limit * (1 - STEP / 4)):
            yield long | set_form(key, Layer("equal to", level=level))


def sweep_structures(start: Choices, random: Random) -> Iterator[tuple[str | None, Layer]]:
    """Each structure on each array, and then along other axes and in some rows, without end.

    None stands for all the arrays at once.
    """
    keys = list(start.arrays)
    targets: list[str | None] = [*keys, *[None] * (len(keys) > 1)]
    structures = [*GENERIC, *DEGENERATE, *[COPY] * 3 * (len(keys) > 1)]
    plain = [(target, Layer(structure)) for target in targets for structure in structures]
    plain += [(key, layer) for key in keys for layer in SPOILERS]
    # Code mostly looks for zeros, repeats and unit lengths, and along any axis.
    common = [(target, Layer("zeros", extent=extent)) for target in targets for extent in EXTENTS]
    common += [(key, Layer("ones")) for key in keys]
    common.append((None, Layer("peaking at", level=1e-9)))  # all within `allclose` of each other
    for target in targets:
        axes = range(-max(1, len(start.arrays[target or keys[0]].shape)), 0)
        common += [(target, Layer(name, axis)) for name in ALONG_ANY_AXIS for axis in axes]
    random.shuffle(common)
    random.shuffle(plain)
    yield from interleave(common, plain)
    while True:
        layer = Layer(random.choice(structures), -random.choice([1, 2, 3]), random.choice(EXTENTS))
        yield random.choice(targets), layer


def give_structure(start: Choices, key: str | None, layer: Layer, random: Random) -> Change:
    if key not in start.arrays:
        return set_all_forms(start.arrays, layer)
    shape, equal = start.arrays[key].shape, Change(dict.fromkeys(start.sizes, ROOMY[0]))
    if layer.structure == COPY:
        change = set_form(key, layer)
        if random.random() < 0.5:
            change |= set_form(key, Layer(random.choice([*ON_COPIES, "descending"])), 1)
        has_twin = [array.shape for array in start.arrays.values()].count(shape) > 1
        return change if has_twin else equal | change
    # On top of what the array has, which may be why the case got this far, or in its place.
    change = _lay(start, key, layer) if random.random() < 0.6 else set_form(key, layer)
    return equal | change if layer.structure in SQUARE and len(set(shape[-2:])) > 1 else change


def vary_numbers(start: Choices, constants: Sequence[float], random: Random) -> Change:
    """Nudges or multiplies numbers, or sets one to a constant, another input or a popular size."""
    if start.floats and random.random() < 0.25:
        name, value = random.choice(list(start.floats.items()))
        return set_number(name, value * (1 + random.choice([-1, 1]) * 10 ** random.uniform(-3, -1)))
    if random.random() < 0.2:
        return multiply_sizes(start, random.randint(2, 4), random.randint(2, 4), random)
    if random.random() < 0.15:  # several multiples of a block's length
        block = random.choice([8, 16, 32, *(round(each) for each in constants if 4 < each < 1e4)])
        return Change(
            {name: block * random.randint(1, 3) for name in start.integers if random.random() < 0.6}
        )
    name = random.choice(list(numbers := start.numbers))
    sources = [constants, constants, list(numbers.values()), POPULAR_SIZES, [0, 1, 2, 3]]
    target = random.choice(random.choice([source for source in sources if source]))
    changes = put_around(start, name, target * random.choice([1, 1, 1, 2, 3]))
    if not changes or random.random() < 0.1:
        return Change({name: TOP})
    return random.choice([changes[0], *changes])


def redraw(start: Choices, random: Random) -> Change:
    """Draws two inputs afresh, with all the arrays' elements."""
    owners = list(dict.fromkeys(map(find_owner, start.chosen)))
    return Change(redrawn=("", *random.sample(owners, min(2, len(owners)))))


def make_roomy(start: Choices, kept: Sequence[str], random: Random) -> Change:
    """Most faults cannot be seen along an axis of length 1."""
    small = (name for name, size in start.sizes.items() if size < 3 and name not in kept)
    return Change({name: random.choice(ROOMY) for name in small if random.random() < 0.7})


def interleave(*streams: Iterable[T]) -> Iterator[T]:
    return (each for each in chain.from_iterable(zip_longest(*streams)) if each is not None)


def _find_ratio(seen: float, wanted: float) -> float:
    """0 if no factor of a sensible size leads from one to the other."""
    return wanted / seen if seen and 1e-30 < wanted / seen < 1e30 else 0


def _lay(start: Choices, key: str, layer: Layer) -> Change:
    return set_form(key, layer, min(start.formed.get(key, 0), MAX_LAYERS - 1))
