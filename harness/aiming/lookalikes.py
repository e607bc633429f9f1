"""Pairs of calls that a cache may take for each other, if its key leaves something out."""

from collections.abc import Iterator
from itertools import chain, combinations, permutations

from harness.aiming.drawing import Move
from harness.aiming.guesses import interleave
from harness.aiming.pursuit import Pursuit
from harness.cases.choices import Choices, find_owner
from harness.cases.steering import Change, set_form
from harness.cases.structure import Layer
from harness.spec.signature import parse_signatures

Numbers = tuple[float, float]
# Two numbers, and two others that a careless key does not tell from them.
ALIKE: tuple[tuple[Numbers, Numbers], ...] = (
    ((1, 12), (11, 2)),  # the same digits
    ((12, 4), (1, 24)),
    ((2, 24), (22, 4)),
    ((4, 2), (2, 4)),  # the same sum and product
    ((2, 8), (4, 4)),  # the same product
    ((1, 3), (4, 0)),  # the same sum
    ((6, 2), (4, 4)),
    *(((2, 2), (1, 2 + radix)) for radix in (10, 16, 32, 64, 100)),  # packed into one integer
)
# The same for one number, which a key may round.
NEAR = ((2.1, 2.4), (0.21, 0.24), (1e-5, 4e-5))
LEAST = -(2**31)

TRIES = 240
MAX_STARTS = 3

Pair = tuple[Change, Change]  # one gives the first call, and the other turns that into the second


class CachePursuit(Pursuit):
    """For code that keeps something from one call to the next."""

    def _replan(self) -> None:
        if not self.patience:
            visits = self.goal.condition.visits
            # One of middling size from each group.
            visits = [*{each.group: each for each in visits[: len(visits) // 2 + 1]}.values()]
            starts = self._recall_some(visits, MAX_STARTS)
            self.moves = interleave(*(self._pair_up(move, n) for n, (move, _) in enumerate(starts)))
            self.patience = TRIES

    def _pair_up(self, move: Move, turn: int) -> Iterator[Move]:
        spec = self.drawer.spec
        # An object's cache sees only one value of each argument of its constructor.
        fixed = parse_signatures(spec.signature)[0].parameters if spec.kind != "function" else ()
        names = [name for name in (*move.start.integers, *move.start.floats) if name not in fixed]
        # There are more pairs than tries, so each start begins with a share of its own.
        pairs = list(_change_two(names))
        shares = (pairs[(turn + n) % MAX_STARTS :: MAX_STARTS] for n in range(MAX_STARTS))
        for change, then in interleave(_change_one(move.start), chain(*shares)):
            yield move._replace(change=change, then=then)


def _change_one(start: Choices) -> Iterator[Pair]:
    for name, value in start.floats.items():
        yield Change(), Change({name: value * 1.002})
        yield from ((Change({name: one}), Change({name: other})) for one, other in NEAR)
    for name, value in start.integers.items():
        yield from ((Change(), Change({name: other})) for other in (LEAST, 2 * value))
    # The shortest call at the first position may be taken for the next step of a series.
    for names in (start.integers, *combinations(start.integers, 2)):
        yield Change(), Change(dict.fromkeys(names, LEAST))
    # What the shortest call left may be too short for the next.
    for name, value in start.integers.items():
        yield from ((Change({name: LEAST}), Change({name: other})) for other in (value, 2 * value))
    for key in start.arrays:
        yield from ((Change(), set_form(key, Layer("shuffled", axis))) for axis in (-1, -2))
        yield Change(), set_form(key, Layer("nudged"))
    for owner in dict.fromkeys(map(find_owner, start.chosen)):
        yield Change(), Change(redrawn=(owner,))


def _change_two(names: list[str]) -> Iterator[Pair]:
    for first, second in ALIKE:
        for one, other in permutations(names, 2):
            yield _set((one, other), first), _set((one, other), second)


def _set(names: tuple[str, str], values: Numbers) -> Change:
    return Change(dict(zip(names, values, strict=True)), required=names)
