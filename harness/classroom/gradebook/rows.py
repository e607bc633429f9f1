"""A row for each student, and how its total follows from the results.

In this order: each problem's points, or their override; scaling for excused problems; the late
penalty; extra points. An override of the total takes the place of all that.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property

from harness.classroom.assignment import Item, sum_points
from harness.classroom.deadline import Deadline, Lateness
from harness.classroom.gradebook.adjustments import FILE_NAME, Adjustment
from harness.classroom.gradebook.failures import describe_behaviour, describe_mistake, label_failure
from harness.classroom.jobs import Fault, ResultOrFault
from harness.classroom.students import Student, Timing

TIME_REMEDY = f"Give a roster with its time, or a `submitted` or `on time` row in {FILE_NAME}."


@dataclass(frozen=True, slots=True)
class Cell:
    """What the tables need of a result. A fault has no points."""

    variant: str
    verdict: str
    points: float | None
    file: str = ""
    mistake: str = ""
    failure: str = ""  # a label that all who fail alike share
    behaviour: str = ""  # what it gives, if no known mistake says why
    staff_parts: tuple[str, ...] = ()  # with which it earned follow-through credit
    time_ratio: float | None = None  # to the reference's, if it was timed

    @classmethod
    def from_result(cls, name: str, result: ResultOrFault, worth: float) -> "Cell":
        if isinstance(result, Fault):
            return cls(result.problem, f"{result.whose} fault", None)
        points, mistake = round(result.score * worth, 4), describe_mistake(result)
        failure, behaviour = label_failure(name, result), describe_behaviour(result)
        variant, parts = result.problem or "", tuple(result.staff_parts)
        cell = cls(variant, result.verdict, points, result.file, mistake, failure, behaviour, parts)
        return replace(cell, time_ratio=result.timing.ratio) if result.timing else cell


@dataclass(frozen=True)
class Row:
    student: Student
    page: str
    items: dict[str, Item]  # all the assignment's problems
    submission: str | None = None  # None for a student who handed in nothing
    cells: dict[str, Cell] = field(default_factory=dict)
    remark: str = ""
    doubt: str = ""  # why the results may not be this student's, or not fair to them
    zero: bool = False  # whether handing in nothing scores 0
    lateness: Lateness = field(default_factory=Lateness)
    adjustments: list[Adjustment] = field(default_factory=list)

    @property
    def staff_page(self) -> str:
        """A page that shows the work even while it is in doubt."""
        hides_work = self.doubt and self.submission
        return f"review/{self.page.partition('/')[2]}" if hides_work else self.page

    @property
    def credit_remark(self) -> str:
        return " ".join(
            f"{name} has follow-through credit, with the staff's {', '.join(cell.staff_parts)}."
            for name, cell in self.cells.items()
            if cell.staff_parts
        )

    def find(self, kind: str, problem: str = "") -> Adjustment | None:
        """The last such adjustment."""
        found = (a for a in reversed(self.adjustments) if (a.kind, a.problem) == (kind, problem))
        return next(found, None)

    def points(self, name: str) -> float | None:
        if self.find("excused", name):
            return None
        if override := self.find("override", name):
            return override.points
        return self.cells[name].points if name in self.cells else None

    @cached_property
    def counted(self) -> dict[str, Item]:
        return {name: item for name, item in self.items.items() if not self.find("excused", name)}

    @cached_property
    def is_excused(self) -> bool:
        from_all = self.counted != self.items and not sum_points(self.counted)
        return from_all or bool(self.find("excused"))

    @cached_property
    def earned(self) -> float | None:
        """The problems' points, before any penalty."""
        by_hand = all(self.find("override", name) for name in self.counted)
        if not by_hand and (self.doubt or (self.submission is None and not self.zero)):
            return None
        points = {name: self.points(name) for name in self.counted}
        if self.submission and None in points.values():
            return None
        # The other problems stand in for those that are excused. Extra credit is not scaled.
        scale = sum_points(self.items) / (sum_points(self.counted) or 1) or 1
        weights = {name: 1 if item.extra_credit else scale for name, item in self.counted.items()}
        return round(sum((each or 0) * weights[name] for name, each in points.items()), 4)

    @cached_property
    def penalty(self) -> float:
        if not self.earned or self.is_excused or self.find("override"):
            return 0
        base = sum_points(self.items) if self.lateness.of_possible else self.earned
        return round(min(self.earned, base * self.lateness.percent / 100), 4)

    @cached_property
    def extra(self) -> float:
        return round(sum(each.points for each in self.adjustments if each.kind == "extra"), 4)

    @cached_property
    def total(self) -> float | None:
        if self.is_excused:
            return None
        if override := self.find("override"):
            return override.points
        if self.earned is None or (self.lateness.doubt and self.earned):
            return None
        return round(max(0, self.earned - self.penalty + self.extra), 4)

    @cached_property
    def withheld(self) -> str:
        """Why there is no grade until the instructor acts."""
        if self.total is not None or self.is_excused:
            return ""
        untimed = self.lateness.doubt and self.earned
        return self.doubt or (f"{self.lateness.doubt} {TIME_REMEDY}" if untimed else "")

    @cached_property
    def status(self) -> str:
        if self.is_excused:
            return "excused"
        if self.withheld:
            return "unresolved"
        if self.submission is None:
            by_hand = any(each.kind == "override" for each in self.adjustments)
            return "graded" if by_hand and self.total is not None else "missing"
        return "fault" if self.total is None else "graded"

    def adjust(self, adjustments: list[Adjustment]) -> "Row":
        """Points for a whole section or class reach only those whose work was graded."""
        if self.submission is None or self.doubt:
            giving = ("override", "extra")
            adjustments = [a for a in adjustments if not (a.general and a.kind in giving)]
        return replace(self, adjustments=adjustments)

    def judge_lateness(self, deadline: Deadline, timing: Timing, *, presume: bool) -> "Row":
        if stated := self.find("submitted"):
            submitted = deadline.due and deadline.due + stated.delay
            timing = Timing(submitted, True, stated.delay, timing.due)
        return replace(self, lateness=deadline.judge(timing, self.extension, presume=presume))

    def has_time_left(self, deadline: Deadline, timing: Timing) -> bool | None:
        """Whether an extension is still running, here or on the platform; None if not known."""
        now = Timing(datetime.now(deadline.zone), due=timing.due)
        if not (self.extension or timing.due) or self.find("on time"):
            return False
        known = deadline if deadline.due else replace(deadline, due=timing.due)
        if not known.due:
            return None
        return not known.judge(now, self.extension, presume=True).late

    @property
    def extension(self) -> timedelta | None:
        if self.find("on time"):
            return timedelta.max
        return max((a.delay for a in self.adjustments if a.kind == "extension"), default=None)
