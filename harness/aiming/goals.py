"""What a submission has not shown: the conditions that went one way, and constants never met."""

from typing import TYPE_CHECKING

from msgspec import Struct

from harness.oracle.bank import BankCase
from harness.protocol.conditions import BOUNDARY, LOOKALIKE, TESTS, Reading, Site, Tally

if TYPE_CHECKING:
    from harness.cases.strategy import Drawn

MAX_SITES = 500
# A test whose sides kept the same distance over so many cases checks a type or a shape. No input
# is likelier than another to turn it.
STEADY = 12


class Visit(Struct, frozen=True):
    """A case that reached a condition."""

    number: int  # of the case, among all that have run
    group: str
    choices: list[int] | None  # None for an example, from which no other case can be made
    size: int
    path: int  # equal for cases in which every condition went the same way
    reading: Reading


class Condition(Struct, eq=False):
    """One site, and the cases that reached it."""

    site: Site
    tally: Tally
    visits: list[Visit] = []

    @property
    def is_steady(self) -> bool:
        tally = self.tally
        one_way = not all(tally.counts.values()) and self.site.kind not in ("predicate", "store")
        return one_way and tally.cases >= STEADY and len(tally.distances) <= 1


class Goal(Struct, frozen=True):
    condition: Condition
    way: int  # FALSE, TRUE, BOUNDARY or LOOKALIKE

    def is_met_by(self, reading: Reading) -> bool:
        if self.way == BOUNDARY:
            return reading.pair is not None and reading.pair.distance == (0, 0)
        return bool(reading.ways & self.way)


class Coverage:
    """A submission's conditions, in the order in which cases first reached them."""

    def __init__(self) -> None:
        self.conditions: dict[Site, Condition] = {}
        self.cases = 0

    def add(
        self, case: "BankCase | Drawn", size: int, readings: list[Reading], *, raises: bool = False
    ) -> None:
        self.cases += 1
        path = hash(tuple((reading.site.index, reading.ways) for reading in readings))
        for reading in readings:
            if not (condition := self.conditions.get(site := reading.site)):
                if len(self.conditions) == MAX_SITES:
                    continue
                condition = self.conditions[site] = Condition(site, Tally(site))
            condition.tally.add(reading, raises=raises)
            condition.visits.append(
                Visit(self.cases, case.group, case.choices, size, path, reading)
            )

    def list_goals(self) -> list[Goal]:
        conditions = (each for each in self.conditions.values() if not each.is_steady)
        goals = [Goal(each, way) for each in conditions for way in each.tally.list_unexplored()]
        # One series of lookalikes tries all the stores that it reaches.
        repeated = [goal for goal in goals if goal.way == LOOKALIKE][1:]
        return [goal for goal in goals if goal not in repeated]

    def leads_on(self, goal: Goal) -> bool:
        """Whether only the cases that meet it reach some further test, which is then the goal."""
        visits = goal.condition.visits
        met = {visit.number for visit in visits if goal.is_met_by(visit.reading)}
        conditions = list(self.conditions.values())
        return any(
            each.site.kind in TESTS
            and not each.is_steady
            and all(visit.number in met for visit in each.visits)
            and len(each.visits) < len(visits)
            for each in conditions[conditions.index(goal.condition) + 1 :]
        )

    def list_constants(self) -> list[float]:
        constants = (each.tally.constant for each in self.conditions.values())
        return list(dict.fromkeys(filter(None, constants)))
