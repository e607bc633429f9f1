"""Turns moves into cases, within what each group accepts and can afford."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import starmap
from random import Random
from typing import NamedTuple

from harness.aiming.goals import Visit
from harness.cases.choices import Ceiling, Choices, Rejected
from harness.cases.expressions import BadInputs
from harness.cases.reuse import make_held_case, make_reuse_case
from harness.cases.steering import QUICK, Change, steer
from harness.cases.strategy import DrawCustom, Drawn, GroupStrategy
from harness.grading.case_runner import CaseResult
from harness.spec.domains import can_widen, is_beyond
from harness.spec.problem import Problem

# A group gets this many times its cases in the bank. So one whose author gave it few, because it
# is slow, stays quick. It gets fewer if the code loops through many conditions in each.
GROUP_SHARE = 20
EVALUATIONS = 40  # of conditions, which cost about as much as a case
MAX_PRODUCT = 2**24  # of one case's sizes


class Move(NamedTuple):
    """A change to an earlier case."""

    group: str  # if it is the earlier case's own, others are tried after it
    origin: Drawn  # the earlier case ...
    start: Choices  # ... and its choices
    change: Change
    kept: Sequence[str] = ()  # the numbers that made the start what it is
    then: Change | None = None  # gives a second call that follows at once, to try a cache


class Drawer:
    def __init__(
        self, problem: Problem, passed: list[CaseResult], custom: DrawCustom, random: Random
    ) -> None:
        """Cases are aimed within the groups that the `passed` ones come from."""
        self.spec = problem.spec
        self.random = random
        shares: Counter[str] = Counter()
        for each in (each for each in passed if each.bank_case.choices is not None):
            effort = 1 + each.outcome.evaluations // EVALUATIONS
            shares[each.bank_case.group] += max(1, GROUP_SHARE // effort)
        # A target's margin holds for the inputs that its author chose.
        names = [n for n, group in problem.spec.groups.items() if shares[n] and not group.targets]
        self.quotas = {name: shares[name] for name in names}
        self.groups = {name: GroupStrategy(problem, name, custom) for name in names}
        self.widened = {name: GroupStrategy(problem, name, custom, widened=True) for name in names}
        elements = max(QUICK.elements, *(each.bank_case.size for each in passed))
        self.ceiling = Ceiling(elements, MAX_PRODUCT)
        self.starts: dict[tuple[str, tuple[int, ...]], Move] = {}
        self.refused: set[object] = set()  # the numbers that no group can take, with their names

    def draw(self, move: Move) -> list[Drawn]:
        """The move's cases, in the order in which they must run. Empty if it gives nothing new."""
        known = len(self.starts)
        first = move if move.change == Change() and move.then else self._apply(move)
        if not (first and move.then):
            return [first.origin] if first and len(self.starts) > known else []
        second = self._apply(first._replace(change=move.then, group=first.origin.group))
        if not second or second.origin.case == first.origin.case:
            return []
        return [self._join(first.origin, second.origin), second.origin]

    def _join(self, first: Drawn, second: Drawn) -> Drawn:
        """One case that makes both calls, if there can be one. Otherwise the first."""
        group = self.spec.groups[first.group]
        if first.group != second.group or group.check:
            return first
        if self.spec.kind == "function":
            case = make_held_case(first.case, second.case)
        else:  # an object's cache lasts only for one case
            case = make_reuse_case(self.spec, group, first.case, second.case)
        return Drawn(first.group, case, None) if case else first

    def _apply(self, move: Move) -> Move | None:
        """The move that repeats the changed case."""
        change, numbers = move.change, move.start.numbers
        kept = {n: numbers[n] for n in move.kept if n in numbers and n not in change.aims}
        forms = [key for key in move.start.formed if key in move.kept]
        change = Change(kept, required=(*kept, *forms)) | change
        wanted = tuple((name, change.aims[name]) for name in change.required if name in change.aims)
        if wanted in self.refused or not all(starmap(self._may_take, wanted)):
            return None
        for groups in self._list_groups(move, widen=bool(wanted)):
            if found := steer(groups, move.start, change, self.random, self.ceiling):
                return self._keep(move, *found)
        if wanted and not (change.pins or forms or move.group != move.origin.group):
            self.refused.add(wanted)
        return None

    def _may_take(self, name: str, value: float) -> bool:
        """False if the value is plainly out of range, which is far quicker than drawing."""
        return not all(is_beyond(group.domains.get(name), value) for group in self.widened.values())

    def _list_groups(self, move: Move, *, widen: bool) -> Iterator[list[GroupStrategy]]:
        """The groups as their author wrote them, and then with sizes as large as the page's."""
        names = [name for name, quota in self.quotas.items() if quota > 0]
        if move.group != move.origin.group:
            names = [name for name in names if name == move.group]
        self.random.shuffle(names)
        names.sort(key=lambda name: (name != move.group, bool(self.groups[name].group.raises)))
        wide = [
            self.widened[name] for name in names if widen and can_widen(self.groups[name].group)
        ]
        yield from filter(None, [[self.groups[name] for name in names], wide])

    def recall(self, visit: Visit) -> Move | None:
        """The move that repeats a case."""
        if visit.choices is None or visit.group not in self.groups:
            return None
        if (key := (visit.group, tuple(visit.choices))) not in self.starts:
            try:
                case = self.groups[visit.group].draw(choices := Choices.replaying(visit.choices))
            except (Rejected, BadInputs):  # an author's own strategy need not repeat itself
                return None
            origin = Drawn(visit.group, case, visit.choices)
            self.starts[key] = Move(visit.group, origin, choices, Change())
        return self.starts[key]

    def _keep(self, move: Move, drawn: Drawn, choices: Choices) -> Move:
        if (key := (drawn.group, tuple(choices.sequence))) not in self.starts:
            self.quotas[drawn.group] -= 1
            kept = [*move.kept, *move.change.required]
            self.starts[key] = Move(drawn.group, drawn, choices, Change(), kept)
        return self.starts[key]
