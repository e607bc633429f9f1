"""`report.html`: the class at a glance, and a way to each student's work."""

import base64
import hashlib
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from harness.classroom.assignment import sum_points
from harness.classroom.gradebook.changes import Change
from harness.classroom.gradebook.pages import render_page
from harness.classroom.gradebook.rows import Row
from harness.classroom.gradebook.similar import Case
from harness.classroom.jobs import Fault
from harness.classroom.spreadsheets import format_number
from harness.report.templates import render_template

FILE_NAME = "report.html"
BINS = 10
MAX_LIKENESSES = 2
FILTERS = {
    "attention": "Need attention", "graded": "Graded", "ungraded": "Without a grade",
    "missing": "No submission", "excused": "Excused", "late": "Late", "adjusted": "Adjusted",
    "changed": "Changed last",
}  # fmt: skip


@dataclass
class BatchSummary:
    rows: list[Row]
    faults: list[tuple[Fault, int]]  # each with the number of submissions that it affected
    doubts: list[str]  # why grades are withheld
    notices: list[str]
    changes: list[Change]  # since the batch before
    cases: list[Case]  # of work that may be copied


@dataclass
class Entry:
    """A line of the table of students."""

    row: Row
    alerts: list[str]
    tags: list[str]  # what the table can be narrowed to


@dataclass
class Tally:
    """How the class did on one problem."""

    name: str
    verdicts: list[tuple[str, int]]
    points: list[float]
    failures: dict[str, list[Row]]  # by label, the commonest first


def render_report(title: str, summary: BatchSummary, history: list[Change]) -> bytes:
    rows, items = summary.rows, summary.rows[0].items
    entries = sorted(_list_entries(summary, history), key=_rank_need)
    script = render_template("classroom/report.js")
    return render_page(
        "report",
        title,
        summary=summary,
        history=history,
        items=items,
        possible=sum_points(items),
        entries=entries,
        counts=Counter(tag for entry in entries for tag in entry.tags),
        filters=FILTERS,
        totals=[row.total for row in rows if row.status == "graded"],
        statistics=statistics,
        bins=BINS,
        tallies=[_tally_problem(name, rows) for name in items],
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _list_entries(summary: BatchSummary, history: list[Change]) -> Iterator[Entry]:
    likenesses: dict[str, list[str]] = defaultdict(list)
    for case in (each for each in summary.cases if each.finding.is_strong):
        for side, other in zip(case.sides, reversed(case.names), strict=True):
            for row in side:
                likenesses[row.page].append(f"Their work is much like that of {other}.")
    changed = {change.id for change in history if change.date == history[0].date}
    for row in summary.rows:
        alerts = [*_list_alerts(row), *likenesses[row.page][:MAX_LIKENESSES]]
        tags = {
            "attention": alerts,
            "ungraded" if row.status in ("fault", "unresolved") else row.status: True,
            "late": row.lateness.late,
            "adjusted": row.adjustments,
            "changed": row.student.id in changed,
            f"bin-{_find_bin(row)}": row.status == "graded",
        } | {cell.failure: not row.doubt for cell in row.cells.values() if cell.failure}
        yield Entry(row, alerts, [tag for tag, holds in tags.items() if holds])


def _list_alerts(row: Row) -> Iterator[str]:
    if row.withheld:
        yield row.withheld
    if row.status == "fault":
        yield "A fault left them without a result."
    if row.lateness.presumed and row.extension:
        yield "The time is not known, and is taken to be within the extension."
    for name, cell in row.cells.items():
        if (override := row.find("override", name)) and override.points < (cell.points or 0):
            yield f"The override of {name} is below the {format_number(cell.points or 0)} graded."
    if (override := row.find("override")) and override.points < (row.earned or 0):
        yield f"The override is below the {format_number(row.earned or 0)} graded."


def _rank_need(entry: Entry) -> tuple[int, float]:
    """Those without a grade, then other alerts, then from the lowest total; the absent last."""
    row = entry.row
    needs = ["ungraded" in entry.tags, bool(entry.alerts), row.status == "graded"]
    return [*needs, row.status == "missing", True].index(True), row.total or 0


def _find_bin(row: Row) -> int:
    """Full marks get a bar of their own."""
    return min(BINS, int(BINS * (row.total or 0) / (sum_points(row.items) or 1) + 1e-9))


def _tally_problem(name: str, rows: list[Row]) -> Tally:
    counted = [r for r in rows if name in r.cells and not (r.doubt or r.is_excused)]
    counted = [row for row in counted if name in row.counted]
    failures: dict[str, list[Row]] = defaultdict(list)
    for row in counted:
        if label := row.cells[name].failure:
            failures[label].append(row)
    return Tally(
        name,
        Counter(row.cells[name].verdict for row in counted).most_common(),
        [points for row in counted if (points := row.points(name)) is not None],
        dict(sorted(failures.items(), key=lambda group: -len(group[1]))),
    )
