"""`changes.csv`: whose total changed in which batch, and why."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from harness.classroom.gradebook import tables
from harness.classroom.gradebook.rows import Row
from harness.classroom.gradebook.state import StateFile
from harness.classroom.gradebook.upgrade import read_old_table
from harness.classroom.spreadsheets import format_csv, format_number
from harness.classroom.students import normalise_id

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


class Ledger:
    """It is saved last, so a batch that is stopped finds the same changes when it resumes."""

    def __init__(self, out: Path) -> None:
        self.file = StateFile(out, "ledger.json", _Ledger)
        self.content = self.file.load() or _Ledger(_index(list(_read_old_standings(out))))

    @property
    def has_adjustments(self) -> bool:
        return any(standing.adjustments for standing in self.content.standings.values())

    def save(self) -> None:
        self.file.save(self.content)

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
        self.content = _Ledger(after, changes + self.content.changes)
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
        yield f"Late penalty of {format_number(new.percent)}%{was}"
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
