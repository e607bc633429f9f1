"""The cases with structure that every bank gets beside its random ones, unasked."""

from collections.abc import Iterator
from itertools import combinations, cycle, islice, product
from random import Random
from typing import TypeVar

from harness.cases.arrays import COPY
from harness.cases.choices import TOP, Choices
from harness.cases.reuse import make_reuse_case
from harness.cases.steering import Change, set_all_forms, set_form, set_number, steer
from harness.cases.steps import get_setup
from harness.cases.strategy import Drawn, GroupStrategy
from harness.cases.structure import GENERIC, LAST_ROWS, ON_COPIES, ONE_ROW, Layer
from harness.spec.signature import names_in

# Each of these is given to one array at a time, since zeros in one
# would hide what the code does with the others.
ROWS = [
    Layer("zeros", extent=ONE_ROW),
    Layer("zeros", extent=LAST_ROWS),
    Layer("zeros"),
    Layer("constant", extent=ONE_ROW),
    Layer("constant", axis=-2),
    Layer("repeating", axis=-2),
    Layer("half alike", axis=-2),
    *map(Layer, ["one-hot", "ones", "zeros and ones", "consecutive", "permuted"]),
]
MAX_ROWS = 24
# Widths, lengths and image sides of well-known models, and the blocks that kernels work in.
POPULAR_SIZES = (8, 12, 16, 24, 32, 64, 77, 100, 128, 196, 224, 256, 320, 384, 512, 768, 1000, 1024)
COMMONEST_SIZES = (64, 128, 256)
MAX_POPULAR = 8
ROOMY = range(4, 7)  # sizes that are large enough for rows to have structure
NUDGE = 1.02

T = TypeVar("T")


class Structurer:
    def __init__(self, starts: list[tuple[GroupStrategy, Choices]], seed: int) -> None:
        """`starts` are random cases, each with its group."""
        self.random = Random(f"{seed}/structure")
        # Where rows are zero or equal, sound solutions may differ in their gradients.
        starts = [each for each in starts if not each[0].differentiates] or starts
        self.groups = list(dict.fromkeys(group for group, _ in starts))
        self.starts = {g: [choices for group, choices in starts if group is g] for g in self.groups}
        self.turns = cycle(self.groups)
        # Inputs that only a few groups have are left to those groups' own cases.
        arrays = dict.fromkeys(key for _, choices in starts for key in choices.arrays)
        self.arrays = [
            k for k in arrays if 4 * sum(k in c.arrays for _, c in starts) >= len(starts)
        ]
        self.sizes = list(dict.fromkeys(n for _, c in starts for n in c.integers if "/" not in n))

    def draw(self) -> Iterator[Drawn]:
        if self.groups:
            yield from self._draw_rows()
            yield from self._draw_copies()
            yield from self._draw_sizes()
            yield from self._draw_lookalikes()
            yield from self._draw_reuse()

    def _draw_rows(self) -> Iterator[Drawn]:
        for form in GENERIC if self.arrays else ():
            if form not in ON_COPIES:
                yield from self._steer(set_all_forms(self.arrays, Layer(form)), formed=True)
        count = len(self.arrays)
        changes = (
            set_form(self.arrays[(turn + at) % count], rows)
            for turn in range(count)
            for at, rows in enumerate(ROWS)
        )
        yield from islice((each for change in changes for each in self._steer(change)), MAX_ROWS)

    def _draw_copies(self) -> Iterator[Drawn]:
        """Arguments that equal each other. Their sizes are made equal too, where they must be."""
        equal = Change(dict.fromkeys(self.sizes, ROOMY[0]))
        changes = [set_form(key, Layer(COPY)) for key in self.arrays[1:4]]
        changes += [set_all_forms(self.arrays, Layer(COPY))] * (len(self.arrays) > 2)
        for change in changes:
            found = self._steer(change, formed=True) or self._steer(equal | change, formed=True)
            yield from found

    def _draw_sizes(self) -> Iterator[Drawn]:
        """Sizes that coincide, and those that people treat specially."""
        for size in (2, 4, 12) if len(self.sizes) > 1 else ():
            yield from self._steer(Change(dict.fromkeys(self.sizes, size)))
        if len(self.sizes) > 1:  # a limit may be on their sum or product
            yield from self._steer(Change(dict.fromkeys(self.sizes, TOP)))
        for one, other in self._pick(list(combinations(self.sizes, 2)), 4):
            yield from self._steer(set_number(one, 3) | set_number(other, 3))
        for sizes, count in ((COMMONEST_SIZES, 2), (POPULAR_SIZES, MAX_POPULAR - 2)):
            pairs = self._pick(list(product(self.sizes, sizes)), 5 * count)
            found = (each for pair in pairs for each in self._steer(set_number(*pair), roomy=False))
            yield from islice(found, count)

    def _draw_lookalikes(self) -> Iterator[Drawn]:
        """A case, and copies that a cache would take for it if it rounds or sums its key."""
        group = self.groups[0]
        start = max(self.starts[group], key=lambda choices: len(choices.floats))
        if not (found := steer([group], start, self._make_roomy(start), self.random)):
            return
        first, choices = found
        changes = [set_form(key, Layer("shuffled")) for key in list(choices.arrays)[:2]]
        changes += [set_number(n, value * NUDGE) for n, value in list(choices.floats.items())[:2]]
        steered = [steer([group], choices, change, self.random) for change in changes]
        if any(steered):
            yield from (first, *(drawn for drawn, _ in filter(None, steered)))

    def _draw_reuse(self) -> Iterator[Drawn]:
        """With inputs of the same sizes, and for an object with shorter and longer ones too."""
        for growth, count in ((0, 2), (-2, 1), (2, 1)):
            cases = (self._reuse(group, growth) for group in self.groups)
            yield from islice(filter(None, cases), count)

    def _reuse(self, group: GroupStrategy, growth: int) -> Drawn | None:
        spec, start = group.problem.spec, self.random.choice(self.starts[group])
        setup = get_setup(spec, group.group)
        # With an even seed, a module is not wrapped in a parent.
        change = self._make_roomy(start) | Change(pins={"/seed": 2})
        if (growth and not setup) or not (first := steer([group], start, change, self.random)):
            return None
        fixed = {*names_in(setup), *group.problem.signatures[0].parameters}
        sizes = {name: size + growth for name, size in first[1].sizes.items() if name not in fixed}
        second = steer([group], first[1], Change(dict(sizes), {"/seed": 4}), self.random)
        if not second or (growth and second[1].sizes == first[1].sizes):
            return None
        case = make_reuse_case(spec, group.group, first[0].case, second[0].case)
        return Drawn(group.name, case, None) if case else None

    def _steer(self, change: Change, *, formed: bool = False, roomy: bool = True) -> list[Drawn]:
        """A case with this change, in the next group that allows it, or none."""
        groups = list(islice(self.turns, len(self.groups) + 1))[:-1]
        starts = self._pick(self.starts[groups[0]], 6 if formed else 1)
        start = max(starts, key=_count_float_arrays)  # integers cannot take every form
        change = self._make_roomy(start) | change if roomy else change
        found = steer(groups, start, change, self.random)
        return [found[0]] if found and (found[1].formed or not formed) else []

    def _make_roomy(self, start: Choices) -> Change:
        cramped = [name for name in start.sizes if start.sizes[name] < ROOMY[0] and "/" not in name]
        return Change({name: self.random.choice(ROOMY) for name in cramped})

    def _pick(self, options: list[T], most: int) -> list[T]:
        return self.random.sample(options, min(most, len(options)))


def _count_float_arrays(start: Choices) -> int:
    return sum("float" in array.dtype for array in start.arrays.values())
