"""`changes.csv`: whose total changed in which batch, and why.

The ledger behind it also knows which adjustments were made for which version of a student's work.
"""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from harness.classroom.gradebook import tables
from harness.classroom.gradebook.adjustments import Adjustment
from harness.classroom.gradebook.rows import Row
from harness.classroom.gradebook.state import StateFile
from harness.classroom.gradebook.upgrade import read_old_table
from harness.classroom.spreadsheets import format_csv, format_number
from harness.classroom.students import Student, normalise_id

FILE_NAME = "changes.csv"
EARLIER = "An earlier release's gradebook.csv had another total"


class Standing(Struct, frozen=True, kw_only=True):
    """A student's total, with all that it followed from."""

    name: str
    id: str
    status: str
    total: float | None
    work: str | None = None  # empty with no submission; None if an earlier release graded it
    points: dict[str, float | None] = {}  # as graded, by problem
    worth: dict[str, float] = {}
    percent: float = 0  # the late penalty
    adjustments: list[str] = []

    @property
    def grade(self) -> str:
        return self.status if self.total is None else format_number(self.total)


class Change(Struct, frozen=True):
    student: str
    id: str
    before: str
    after: str
    why: str
    date: str


class _Ledger(Struct):
    standings: dict[str, Standing] = {}
    changes: list[Change] = []  # the latest first
    # By student, then by the time in a `submitted` row: the versions that it has been applied to.
    timed: dict[str, dict[str, list[str]]] = {}


class Ledger:
    """It is saved last, so a batch that is stopped finds the same changes when it resumes."""

    def __init__(self, out: Path) -> None:
        self.file = StateFile(out, "ledger.json", _Ledger)
        self.content = self.file.load() or _Ledger(_index(list(_read_old_standings(out))))
        self.timed: dict[str, dict[str, list[str]]] = {}
        self.untimed: list[str] = []  # whose new work a `submitted` row has just failed to reach

    @property
    def has_adjustments(self) -> bool:
        return any(standing.adjustments for standing in self.content.standings.values())

    def save(self) -> None:
        self.file.save(self.content)

    def drop_outdated(
        self, student: Student, work: str, rows: list[Adjustment]
    ) -> list[Adjustment]:
        """A `submitted` row gives the time of one version: the first that it is applied to."""
        stated = [row for row in rows if row.kind == "submitted"]
        if not (stated and work):
            return rows
        key, old = normalise_id(student.id), self._find_standing(student)
        before, timed = self.content.timed.get(key, {}), self.timed.setdefault(key, {})
        for row in stated:
            # A ledger from before `timed` shows only that the row held in the last batch.
            held = [old.work] if old and old.work and row.describe() in old.adjustments else []
            works = timed.setdefault(row.time, list(before.get(row.time, [] if before else held)))
            if work not in works and len(works) < sum(each.time == row.time for each in stated):
                works.append(work)
        outdated = [row for row in stated if work not in timed[row.time]]
        if outdated == stated and old and old.work != work:
            self.untimed.append(student.name)
        return [row for row in rows if row not in outdated]

    def list_carried_over(self, rows: list[Row], works: dict[str, str]) -> list[str]:
        """Who has new work, and an override or waiver that was in force for their earlier work."""
        return [
            row.student.name
            for row in rows
            if (old := self._find_standing(row.student))
            and old.work not in (None, "", works.get(row.submission or "", old.work))
            and any(
                each.kind in ("override", "on time") and each.describe() in old.adjustments
                for each in row.adjustments
            )
        ]

    def _find_standing(self, student: Student) -> Standing | None:
        return self.content.standings.get(f"{normalise_id(student.id)} 1")

    def update(self, rows: list[Row], works: dict[str, str]) -> list[Change]:
        """`works` has each submission's digest. The first batch changes nothing."""
        before = self.content.standings
        after = _index([_make_standing(row, works.get(row.submission or "", "")) for row in rows])
        causes = dict(zip(after, (row.withheld for row in rows), strict=True))
        date, changes = f"{datetime.now():%Y-%m-%d %H:%M}", []
        for key in (after | before) if before else []:
            old, new = before.get(key), after.get(key)
            if not (old and new):
                who = new or before[key]
                grades = ("", who.grade) if new else (who.grade, "")
                why = "New in the gradebook" if new else "No longer in the gradebook"
                changes.append(Change(who.name, who.id, *grades, why, date))
            elif old.grade != new.grade:
                why = "; ".join(_explain(old, new, causes[key])) or _explain_status(old, new)
                changes.append(Change(new.name, new.id, old.grade, new.grade, why, date))
        self.content = _Ledger(after, changes + self.content.changes, self.timed)
        return changes

    def format(self) -> bytes:
        rows = ([c.student, c.id, c.before, c.after, c.why, c.date] for c in self.content.changes)
        return format_csv([Change.__struct_fields__, *rows])


def _make_standing(row: Row, work: str) -> Standing:
    return Standing(
        name=row.student.name,
        id=row.student.id,
        status=row.status,
        total=row.total,
        work=work or (None if row.submission else ""),
        points={name: cell.points for name, cell in row.cells.items()},
        worth={name: item.points for name, item in row.items.items()},
        percent=row.lateness.percent,
        adjustments=[each.describe() for each in row.adjustments if each.kind != "comment"],
    )


def _read_old_standings(out: Path) -> Iterator[Standing]:
    """An earlier release kept no ledger, so its gradebook says what the totals were."""
    for row in read_old_table(out / tables.FILE_NAME):
        total = row.get("total", "").replace(",", ".")
        yield Standing(
            name=row.get("student", ""),
            id=row.get("id", ""),
            status=row.get("status", ""),
            total=float(total) if total.replace(".", "", 1).isdecimal() else None,
            work=None if row.get("submission") else "",
        )


def _index(standings: list[Standing]) -> dict[str, Standing]:
    """By id. Rows that are in doubt may share one."""
    seen: Counter[str] = Counter()
    keyed = {}
    for standing in standings:
        seen[key := normalise_id(standing.id)] += 1
        keyed[f"{key} {seen[key]}"] = standing
    return keyed


def _explain(old: Standing, new: Standing, withheld: str) -> Iterator[str]:
    if old.work == "" and new.work != "":
        yield "Work was handed in"
    elif new.work == "" and old.work != "":
        yield "The submission no longer counts"
    elif old.work and old.work != new.work:
        yield "New work was handed in"
    elif old.worth:
        yield from _compare_problems(old, new)
    elif new.work != "" and not (new.adjustments or new.percent):
        yield EARLIER
    if old.percent != new.percent:
        was = f", not {format_number(old.percent)}%" * bool(old.percent)
        lifted = f"The late penalty of {format_number(old.percent)}% is lifted"
        yield f"Late penalty of {format_number(new.percent)}%{was}" if new.percent else lifted
    yield from (text for text in new.adjustments if text not in old.adjustments)
    yield from (f"Withdrawn: {text}" for text in old.adjustments if text not in new.adjustments)
    if withheld:
        yield withheld


def _compare_problems(old: Standing, new: Standing) -> Iterator[str]:
    for name in new.worth | old.worth:
        before, after = old.points.get(name), new.points.get(name)
        if name not in old.worth or name not in new.worth:
            yield f"{name} was {'added' if name in new.worth else 'removed'}"
        elif old.worth[name] != new.worth[name]:
            worth = map(format_number, (new.worth[name], old.worth[name]))
            yield "{} is now worth {}, not {}".format(name, *worth)
        elif before != after:
            points = ("no result" if p is None else format_number(p) for p in (before, after))
            yield "{} was regraded, from {} to {}".format(name, *points)


def _explain_status(old: Standing, new: Standing) -> str:
    if new.status == old.status == "missing":
        return "Missing work " + ("is not given 0" if new.total is None else "is given 0")
    if old.status == "unresolved":
        return "The doubt is resolved"
    return "The assignment's rules changed"
