"""Pursues one goal: picks the cases to start from, and the changes to try on them."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice, starmap
from random import Random

from harness.aiming import guesses
from harness.aiming.drawing import Drawer, Move
from harness.aiming.goals import Coverage, Goal, Visit
from harness.cases.choices import find_owner
from harness.cases.steering import Change
from harness.cases.strategy import Drawn
from harness.cases.structure import Layer
from harness.cases.twists import MAX_TWISTS, TWIST
from harness.protocol.conditions import BOUNDARY, Pair

# How many changes a goal gets. Coming clearly nearer to it earns as many again.
BOUNDARY_TRIES = 20
SIZE_TRIES = 150
VALUE_TRIES = 450  # for a condition on the values in tensors, which have more ways to differ
ONWARD_TRIES = 330  # once a case has met it, since a path may be wrong for only some inputs
PASSING_TRIES = 30  # in place of those, once plenty have met it, or if it leads to other goals
PLENTY = 200  # cases
FRUITLESS = 0.25  # of a try, for a move that gives no new case
COMMON = 100  # cases
TWISTS = [Change(pins={TWIST: number}) for number in range(1, 1 + MAX_TWISTS)]
Start = tuple[Move, Pair]


class Pursuit:
    def __init__(self, goal: Goal, drawer: Drawer, random: Random) -> None:
        self.goal = goal
        self.drawer = drawer
        self.random = random
        self.constants: Sequence[float] = ()  # those of all the code's conditions
        self.tries = self.patience = 0.0
        self.nearest: tuple[int, float] | None = None
        self.is_met = False
        self.moves: Iterator[Move] = iter(())
        # One for each set of arrays that cases have.
        self.sweeps: dict[tuple[str, ...], Iterator[tuple[str | None, Layer]]] = {}
        self.twists = cycle(TWISTS)

    @property
    def hits(self) -> int:
        """How many cases have met the goal."""
        return self.goal.condition.tally.counts.get(self.goal.way, 0)

    def propose(self, most: int, coverage: Coverage) -> list[Drawn]:
        """About so many new cases. There are none once its patience or its moves are used up."""
        self.constants = coverage.list_constants()
        if not self.is_met:
            self._replan()
        patience = self.patience
        if self.is_met and (self.hits > PLENTY or coverage.leads_on(self.goal)):
            patience -= ONWARD_TRIES - PASSING_TRIES
        cases: list[Drawn] = []
        while len(cases) < most and self.tries < patience and (move := next(self.moves, None)):
            cases += (drawn := self.drawer.draw(move))
            self.tries += len(drawn) or FRUITLESS
        return cases

    def _replan(self) -> None:
        """Starts afresh when the goal is first met, or a case is clearly nearer to it."""
        if not (visits := [each for each in self.goal.condition.visits if each.choices]):
            return  # another goal's cases may yet reach it
        missing = [each for each in visits if not self.goal.is_met_by(each.reading)]
        if not missing or (self.goal.way != BOUNDARY and len(missing) < len(visits)):
            # The cases that met it may be trivial ones, so other ways of meeting it are sought too.
            others = self.moves if self.tries else self._close_in(sorted(missing, key=_rank))
            self.moves = guesses.interleave(self._go_on(), others, self._guess_elsewhere(visits))
            self.is_met, self.patience = True, self.tries + ONWARD_TRIES
            return
        pair = min(missing, key=_rank).reading.pair
        further, gap = pair.distance if pair else (0, 0.0)
        is_fine = not (pair and pair.of_sizes)  # a float can come a little nearer for ever
        if self.nearest is None or (further, 2 * gap) < self.nearest:
            # A bound yields to guesses at the scale, or to nothing.
            sweeps = is_fine and not self.tries and self.goal.condition.site.kind != "bound"
            tries = VALUE_TRIES if sweeps else SIZE_TRIES
            patience = max(self.patience, self.tries + tries)
            at_boundary = BOUNDARY_TRIES * (2 if is_fine else 1)
            self.patience = at_boundary if self.goal.way == BOUNDARY else patience
        elif is_fine or (further, gap) >= self.nearest:
            return
        self.nearest, self.moves = (further, gap), self._close_in(sorted(missing, key=_rank))

    def _close_in(self, visits: list[Visit]) -> Iterator[Move]:
        """Guesses from the nearest case, between other changes to any case that got this far."""
        if not (starts := self._recall_some(visits, 6)):
            return
        # The very nearest is often a trivial one, such as all zeros.
        starts[1:] = [e for e in starts[1:] if not e[0].start.formed and e[1] != starts[0][1]][:1]
        # Cases from all over, so that an input which equals a side in each does not do so by luck.
        starts += self._recall_some(visits[:: 1 + len(visits) // 4][::-1], 4)
        nearest, pair = starts[0]
        if TWIST in nearest.start.chosen and not (pair.of_sizes or self.tries):
            roomy = self._make_roomy(nearest)
            yield from (roomy._replace(change=roomy.change | twist) for twist in TWISTS)
        limit = self.goal.condition.tally.constant
        if self.goal.way == BOUNDARY and limit and not (pair.of_sizes or self.tries):
            pressed = guesses.press_against(nearest.start, limit)
            yield from (nearest._replace(change=change) for change in pressed)
        if (direct := self._guess_directly(starts)) is not None:
            yield from direct
            if len(visits) > COMMON:  # or what leads here may tie other inputs to this one
                return
        guessed = iter(self._guess(nearest, pair) if visits[0].reading.pair else ())
        yield from islice(guessed, BOUNDARY_TRIES)
        if visits[0].reading.pair:  # the nearest case may be a dead end
            others = starts[1:] if pair.of_sizes else starts[1:2]
            guessed = guesses.interleave(guessed, *starmap(self._guess, others))
        for turn in count():
            # Most of the sweep goes to conditions on values, and most guesses to those on sizes.
            if (turn % 3 > 0) == pair.of_sizes and (move := next(guessed, None)):
                yield move
            else:
                move = self.random.choice(starts)[0]
                if self.random.random() < 0.2:
                    move = move._replace(group=self.random.choice(list(self.drawer.groups)))
                move = self._vary(move, 0.4 if pair.of_sizes else 0.85)
                yield self._make_roomy(move) if self.random.random() < 0.5 else move

    def _guess_elsewhere(self, visits: list[Visit]) -> Iterator[Move]:
        """The likeliest guesses in each group that has not met the goal."""
        met = {each.group for each in visits if self.goal.is_met_by(each.reading)}
        nearest = sorted((each for each in visits if each.reading.pair), key=_rank)
        for group in (name for name in self.drawer.groups if name not in met):
            for start in self._recall_some([each for each in nearest if each.group == group], 1):
                yield from self._guess(*start)[:BOUNDARY_TRIES]

    def _guess_directly(self, starts: list[Start]) -> list[Move] | None:
        """If a side is simply one of the inputs, only that input needs to change."""
        move, nearest = starts[0]
        if nearest.further or self.goal.condition.tally.constant is None:
            return None
        ((seen, wanted),) = self._list_sides(nearest)
        for name in (name for name, value in move.start.numbers.items() if value == seen):
            found = {(m.start.numbers.get(name), self._list_sides(p)[0][0]) for m, p in starts}
            known = [(number, side) for number, side in found if number is not None]
            if len(known) > 1 and all(number == side for number, side in known):
                changes = guesses.put_around(move.start, name, wanted)
                return [move._replace(change=change) for change in changes]
        return None

    def _guess(self, move: Move, pair: Pair) -> list[Move]:
        lists = []
        for seen, wanted in self._list_sides(pair):
            numbers = guesses.guess_numbers(move.start, move.kept, seen, wanted, self.random)
            elements = guesses.guess_elements(move.start, seen, wanted, self.random)
            if pair.of_sizes:
                lists += [numbers + elements]
            else:  # the nearest case is often one of a single element
                roomy = guesses.make_roomy(move.start, move.kept, self.random)
                lists += [[roomy | each for each in elements[::2]], elements[1::2], numbers]
        return [move._replace(change=change) for change in guesses.interleave(*lists)]

    def _list_sides(self, pair: Pair) -> list[tuple[float, float]]:
        """Each side that inputs may move, with the value that it would have to take."""
        tally = self.goal.condition.tally
        sides = [(pair.left, pair.right), (pair.right, pair.left)]
        if tally.constant is None:
            return sides
        return sides[:1] if len(tally.rights) == 1 else sides[1:]

    def _go_on(self) -> Iterator[Move]:
        """Takes the cases that met the goal to the other groups, and varies them."""
        names = sorted(self.drawer.groups, key=lambda n: not self.drawer.groups[n].differentiates)
        groups = cycle([*names, *(n for n in names * 2 if self.drawer.groups[n].differentiates)])
        for turn in count():
            met = [each for each in self.goal.condition.visits if self.goal.is_met_by(each.reading)]
            # Each path gets an equal share, however many cases took it.
            path = self.random.choice(list(dict.fromkeys(each.path for each in met)))
            met.sort(key=lambda each: (each.path != path, self.random.random()))
            if not (starts := self._recall_some(met, 1)):
                return
            move, pair = starts[0]
            numbers, sides = move.start.numbers, {pair.left, pair.right} - {0}
            alike = numbers if pair.of_sizes else move.start.floats
            kept = [n for n in numbers if n in move.kept or alike.get(n) in sides]
            move = move._replace(kept=[*kept * (self.random.random() < 0.7), *move.start.formed])
            if turn < len(names) or turn % 3 == 0:
                move = move._replace(group=next(groups))
                if len(move.start.formed) > 1 and self.random.random() < 0.5:
                    # One array's structure may be beside the point, and not suit that group.
                    owner = find_owner(self.random.choice(list(move.start.formed)))
                    kept = [name for name in move.kept if find_owner(name) != owner]
                    move = move._replace(change=Change(redrawn=(owner,)), kept=kept)
                yield self._make_roomy(move) if self.random.random() < 0.5 else move
            elif self.random.random() < 0.3:
                yield self._make_roomy(
                    move._replace(change=guesses.redraw(move.start, self.random))
                )
            else:
                yield self._make_roomy(self._vary(move, 0.2 if pair.of_sizes else 0.5))

    def _vary(self, move: Move, share_of_arrays: float) -> Move:
        start, random = move.start, self.random
        if TWIST in start.chosen and random.random() < 0.12:
            change = next(self.twists)
        elif start.arrays and (random.random() < share_of_arrays or not start.numbers):
            fresh = guesses.sweep_structures(start, random)
            sweep = self.sweeps.setdefault(tuple(start.arrays), fresh)
            change = guesses.give_structure(start, *next(sweep), random)
        elif start.numbers and random.random() < 0.85:
            change = guesses.vary_numbers(start, self.constants, random)
        else:
            change = guesses.redraw(start, random)
        return move._replace(then=change) if random.random() < 0.1 else move._replace(change=change)

    def _make_roomy(self, move: Move) -> Move:
        if move.then:
            return move
        roomy = guesses.make_roomy(move.start, move.kept, self.random)
        return move._replace(change=roomy | move.change)

    def _recall_some(self, visits: list[Visit], most: int) -> list[Start]:
        moves = ((self.drawer.recall(visit), visit.reading.pair or Pair(0, 0)) for visit in visits)
        return list(islice(((move, pair) for move, pair in moves if move), most))


def _rank(visit: Visit) -> tuple[bool, tuple[int, float], int]:
    """The nearest to turning comes first."""
    pair = visit.reading.pair
    return not pair, pair.distance if pair else (0, 0), visit.size
