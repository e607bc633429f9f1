"""Which cases a problem gets: random ones, every boundary, near copies, and structure."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from harness.cases.choices import NEAR, TOP, Bias, Choices, Rejected, find_owner
from harness.cases.edges import find_edges
from harness.cases.expressions import BadInputs
from harness.cases.strategy import DrawCustom, Drawn, GroupStrategy
from harness.cases.structured import Structurer
from harness.spec.problem import Problem

TRIES = 500  # to meet a group's constraints once
PINNED_TRIES = 30  # a boundary may lie outside the constraints
MIN_SHARE = 24
MIN_STRUCTURED = 12  # a group with fewer cases is slow or narrow, and gets none with structure
MIN_ON_EDGE = 6  # cases that lie on an edge and on no other


def _count_quotas(problem: Problem) -> dict[str, int]:
    """How many cases each group needs."""
    groups = problem.spec.groups
    fixed = [group.cases for group in groups.values() if group.cases]
    rest = problem.spec.cases - sum(fixed)
    least = min(MIN_SHARE, math.ceil(problem.spec.cases / 8))  # an author may ask for few
    share = max(least, math.ceil(rest / max(1, len(groups) - len(fixed))))
    return {name: group.cases or share for name, group in groups.items()}


class Sampler:
    """Draws a problem's cases. The same problem and seed always give the same ones."""

    def __init__(self, problem: Problem, seed: int, draw_custom: DrawCustom) -> None:
        self.problem = problem
        self.seed = seed
        groups = problem.spec.groups
        self.strategies = {name: GroupStrategy(problem, name, draw_custom) for name in groups}
        self.randoms = {name: Random(f"{seed}/{name}") for name in groups}
        self.history: dict[str, list[Choices]] = {name: [] for name in groups}
        self.off_edges: list[tuple[GroupStrategy, Choices]] = []

    def draw_first(self) -> list[Drawn]:
        return [*self.draw_missing(Counter()), *self._boundaries(), *self._near_copies()]

    def draw_structured(self) -> list[Drawn]:
        """Starts from the small random cases drawn so far that lie on no edge."""
        quotas = _count_quotas(self.problem)
        starts = [
            (strategy, choices)
            for strategy, choices in self.off_edges
            if not ((group := strategy.group).raises or group.largest_tensor or group.targets)
            and quotas[strategy.name] >= min(MIN_STRUCTURED, max(quotas.values()))
            and not getattr(choices.source, "far", ())
        ]
        return [
            replace(each, edges=find_edges(self.problem, each.group, each.case))
            for each in Structurer(starts, self.seed).draw()
        ]

    def draw_around_edges(self, drawn: list[Drawn]) -> Iterator[Drawn]:
        """More cases, so that each group has enough off the edges, and each edge enough on it."""
        places = [(each.group, each.edges) for each in drawn]
        for name, quota in _count_quotas(self.problem).items():
            yield from self._draw_on([name], (), math.ceil(quota / 2) - places.count((name, ())))
        for edge in self.problem.spec.edges:
            reaching = [name for name, edges in places if edge in edges] or list(self.strategies)
            count = MIN_ON_EDGE - sum(edges == (edge,) for _, edges in places)
            yield from self._draw_on(list(dict.fromkeys(reaching)), (edge,), count)

    def _draw_on(self, names: list[str], edges: tuple[str, ...], count: int) -> Iterator[Drawn]:
        """Up to `count` cases that lie on exactly these edges, from the named groups in turn."""
        tries = (self._draw(name, {}, PINNED_TRIES) for name in islice(cycle(names), TRIES))
        found = (each for each in tries if each and each.edges == edges)
        return islice(found, max(0, count))

    def draw_missing(self, counts: Counter[str]) -> Iterator[Drawn]:
        """Enough cases to bring each group from its count up to its quota."""
        for name, quota in _count_quotas(self.problem).items():
            yield from self.draw_more(name, quota - counts[name])

    def draw_more(self, name: str, count: int) -> Iterator[Drawn]:
        for _ in range(count):
            if drawn := self._draw(name, {}, TRIES):
                yield drawn
            elif not self.history[name]:
                met = " and ".join(f"`{text}`" for text in self.strategies[name].conditions)
                text = (
                    f"none of {TRIES} tries meets {met or 'its ranges'} within the size limit; "
                    "widen it, or narrow the inputs under `with`"
                )
                self.problem.refuse([(("groups", name), text)])

    def _boundaries(self) -> Iterator[Drawn]:
        """Both ends of each range, once for each way in which the groups declare it."""
        reached = {
            (self._declaration(name, key), end)
            for name, history in self.history.items()
            for choices in history
            for key, top in choices.ranges.items()
            for end in (0, TOP)
            if choices.chosen[key] == min(end, top)
        }
        for name, history in self.history.items():
            holders = {key: choices for choices in history for key in choices.ranges}
            for key, choices in holders.items():
                for end in (0, TOP):
                    goal = (self._declaration(name, key), end)
                    # Keep the choices that led to this one, such as not taking the default.
                    route = {k: v for k, v in choices.chosen.items() if _leads_to(k, key)}
                    if goal in reached:
                        continue
                    if drawn := self._draw(name, route | {key: end}, PINNED_TRIES, far=key):
                        reached.add(goal)
                        yield drawn

    def _near_copies(self) -> Iterator[Drawn]:
        """Copies of a case with one input changed, which catch a cache keyed on too little."""
        plain = [name for name, group in self.problem.spec.groups.items() if not group.cases]
        for name in plain[:2]:
            small = (each for each in self.history[name] if not getattr(each.source, "far", ()))
            given = [each for each in small if each.chosen.get("/any given", 1)]
            for choices in given[:1]:
                for changed in dict.fromkeys(map(find_owner, choices.chosen)):
                    pins = {k: v for k, v in choices.chosen.items() if find_owner(k) != changed}
                    if drawn := self._draw(name, pins, PINNED_TRIES):
                        yield drawn

    def _declaration(self, name: str, key: str) -> tuple[str, str]:
        return key, repr(self.strategies[name].domains.get(find_owner(key)))

    def _draw(self, name: str, pins: dict[str, int], tries: int, far: str = "") -> Drawn | None:
        random, history = self.randoms[name], self.history[name]
        roomy = sorted({k for d in history[:20] for k in d.sizes if d.ranges[k] > NEAR})
        for _ in range(tries):
            count = 0 if pins else min(random.choices((0, 1, 2), (13, 6, 1))[0], len(roomy))
            choices = Choices(Bias(random, pins, [far] if far else random.sample(roomy, count)))
            try:
                case = self.strategies[name].draw(choices)
            except Rejected:
                continue
            except (BadInputs, TypeError, ValueError, OverflowError) as error:
                self.problem.refuse([(("groups", name), f"cannot draw its inputs: {error}")])
            else:
                history.append(choices)
                if not (edges := find_edges(self.problem, name, case)):
                    self.off_edges.append((self.strategies[name], choices))
                return Drawn(name, case, choices.sequence, edges)
        return None


def _leads_to(other: str, key: str) -> bool:
    if other == "/any given" or key.startswith(f"{other}/"):
        return True
    return find_owner(other) == find_owner(key) and other.endswith(
        ("/given", "/present", "/length")
    )
