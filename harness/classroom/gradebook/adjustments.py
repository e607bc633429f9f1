"""`adjustments.csv`: the instructor's extensions, overrides and the like. No batch changes it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from harness.classroom.assignment import Assignment, Item, sum_points
from harness.classroom.dates import format_duration, read_typed_date, read_typed_duration
from harness.classroom.deadline import Deadline
from harness.classroom.intake.directory import Directory
from harness.classroom.spreadsheets import (
    find_columns,
    format_csv,
    format_number,
    read_id,
    read_table,
    simplify,
)
from harness.classroom.students import Student
from harness.errors import UsageError
from harness.places import accessing, write_atomically
from harness.spec.conform import suggest
from harness.spec.ids import ProblemId

FILE_NAME = "adjustments.csv"
HEADINGS = {
    "student": "student id who",
    "adjustment": "adjustment kind",
    "problem": "problem",
    "value": "value",
    "reason": "reason",
}
KINDS = ("extension", "submitted", "on time", "excused", "override", "extra", "comment")
SPELLINGS = {simplify(kind): kind for kind in KINDS} | {"extracredit": "extra", "excuse": "excused"}
FAILURE = re.compile(r"failure-[0-9a-f]{6}")  # the report's label for those who fail alike
POINTS = re.compile(r"([-+]?(?:\d+(?:\.\d*|,\d\d?)?|\.\d+)) ?(%?)")
MAX_FAULTS = 20


@dataclass(frozen=True, slots=True)
class Adjustment:
    line: int
    kind: str
    problem: str = ""  # empty for the whole assignment
    points: float = 0.0
    delay: timedelta = timedelta()  # past the assignment's deadline
    reason: str = ""
    general: bool = False  # for a section or the class, so its points are for graded work only
    time: str = ""  # what a `submitted` row says, however it is spelt and wherever `due` moves

    def describe(self) -> str:
        points, where = format_number(abs(self.points)), self.problem
        late = f"{format_duration(self.delay)} after" if self.delay > timedelta() else "by"
        text = {
            "extension": f"Extension of {format_duration(self.delay)}",
            "submitted": f"Handed in {late} the deadline",
            "on time": "Counted as on time",
            "excused": f"Excused from {where or 'the assignment'}",
            "override": f"{f'Points for {where}' if where else 'Total'} set to {points}",
            "extra": f"{'Deduction' if self.points < 0 else 'Extra credit'} of {points}",
            "comment": f"Comment on {where}" if where else "Comment",
        }[self.kind]
        return f"{text}: {self.reason}" if self.reason else text


class Adjustments:
    """The file's rows, each with the students whom it names."""

    def __init__(self, path: Path, items: dict[str, Item], deadline: Deadline) -> None:
        self.path = path
        self.items = items
        self.deadline = deadline
        self.by_student: dict[Student, list[Adjustment]] = defaultdict(list)
        self.by_failure: dict[str, list[Adjustment]] = defaultdict(list)
        self.unused: dict[int, str] = {}  # by line: whom it names, until it is applied to someone

    def read(self, students: list[Student], *, is_whole_class: bool) -> None:
        """Raises one UsageError for all the faulty rows. Without a roster, a row may name someone
        who is yet to hand in."""
        headings, rows = read_table(self.path, lambda cells: len(find_columns(cells, HEADINGS)))
        columns = find_columns(headings, HEADINGS)
        if headings and not {"student", "adjustment"} <= columns.keys():
            raise UsageError(f"{self.path} should start with the row {','.join(HEADINGS)}")
        directory, faults = Directory(students), []
        for line, row in rows.items():
            cells = dict.fromkeys(HEADINGS, "") | {w: row[at].strip() for w, at in columns.items()}
            if row == headings or cells["student"].startswith("# "):
                continue
            try:
                who = read_id(cells["student"], f"{self.path}:{line}")
                if FAILURE.fullmatch(who):
                    self.by_failure[who].append(self._read_row(line, cells, general=True))
                else:
                    named, general = directory.find(who, must_exist=is_whole_class)
                    adjustment = self._read_row(line, cells, general=general)
                    for student in named:
                        self.by_student[student].append(adjustment)
                self.unused[line] = who
            except ValueError as error:
                faults.append(f"{self.path}:{line}: {error}")
        if faults:
            raise UsageError("\n".join(faults[:MAX_FAULTS]))

    def collect(self, student: Student, failures: Iterable[str]) -> list[Adjustment]:
        """A student's rows, in the file's order."""
        found = self.by_student[student] + [a for each in failures for a in self.by_failure[each]]
        for adjustment in found:
            self.unused.pop(adjustment.line, None)
        return sorted(found, key=lambda adjustment: adjustment.line)

    def describe_unused(self) -> Iterator[str]:
        for line, who in list(self.unused.items())[:MAX_FAULTS]:
            yield f"{self.path.name}, line {line}, has no effect: `{who}` is nobody in this class."

    def _read_row(self, line: int, cells: dict[str, str], *, general: bool) -> Adjustment:
        """Raises ValueError with the remedy."""
        if not (kind := SPELLINGS.get(simplify(cells["adjustment"]))):
            typed = cells["adjustment"]
            raise ValueError(f"`{typed}` is no adjustment; {suggest(typed, KINDS)}")
        problem = self._find_problem(cells["problem"])
        value, reason = cells["value"], cells["reason"]
        points, delay, time = 0.0, timedelta(), ""
        if problem and kind in ("extension", "submitted", "on time"):
            raise ValueError(f"`{kind}` is for the whole assignment; leave the problem empty")
        if kind == "comment":
            reason = " ".join(filter(None, [value, reason]))
        elif kind in ("override", "extra"):
            worth = self.items[problem].points if problem else sum_points(self.items)
            points = _read_points(value, worth)
            if kind == "override" and not 0 <= points <= worth:
                limit = format_number(worth)
                raise ValueError(f"an override is from 0 to {limit}; give more as `extra`")
        elif kind in ("extension", "submitted"):
            delay, time = _read_delay(value, self.deadline)
            if kind == "extension" and delay <= timedelta():
                raise ValueError(f"the extension to {value} does not go past the deadline")
        elif value:
            raise ValueError(f"`{kind}` takes no value; put `{value}` under `reason`")
        if not reason and kind in ("override", "comment"):
            raise ValueError(f"`{kind}` needs a reason, which the student reads")
        return Adjustment(line, kind, problem, points, delay, reason, general, time)

    def _find_problem(self, typed: str) -> str:
        if typed.casefold() in ("", "total"):
            return ""
        found = [name for name in self.items if name == typed]
        found = found or [n for n in self.items if ProblemId.parse(n).base == typed.casefold()]
        if len(found) != 1:
            raise ValueError(f"no problem `{typed}` here; {suggest(typed, self.items)}")
        return found[0]


def open_adjustments(
    assignment: Assignment, out: Path, items: dict[str, Item], *, must_exist: bool
) -> Adjustments:
    """Start the file if there is none, unless the grades already rest on one."""
    path = assignment.adjustments_file or out / FILE_NAME
    if not path.exists():
        if must_exist:
            raise UsageError(
                f"{path} is missing, and the grades in {out} have adjustments; put the file "
                "there or, to withdraw them all, make an empty one"
            )
        with accessing("write", path):
            write_atomically(path, format_csv([list(HEADINGS)]))
    return Adjustments(path, items, assignment.deadline)


def _read_points(value: str, worth: float) -> float:
    if not (found := POINTS.fullmatch(value.replace("−", "-"))):
        raise ValueError(f"`{value}` is no number of points; write it as 8, 7.5 or 80%")
    number = float(found[1].replace(",", "."))
    return round(number * worth / 100 if found[2] else number, 4)


def _read_delay(value: str, deadline: Deadline) -> tuple[timedelta, str]:
    """Also gives the duration or the date in a standard form."""
    if (delay := read_typed_duration(value)) is not None:
        return delay, str(delay)
    try:
        date = read_typed_date(value, deadline.due)
    except ValueError as error:
        raise ValueError(f"{error}, or as 2 days") from None
    if not deadline.due:
        raise ValueError("a date needs `due` in the assignment file; or write it as 2 days")
    return deadline.localise(date) - deadline.due, date.isoformat()
