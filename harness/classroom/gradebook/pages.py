"""The feedback pages and the class report."""

import statistics
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from harness.classroom.assignment import Assignment
from harness.classroom.gradebook.tables import Row, format_number
from harness.classroom.jobs import Fault, ResultOrFault
from harness.grading.result import Result
from harness.report.templates import render_template

BINS = 10


def mask_hidden_groups(result: Result) -> Result:
    """The result as a student may see it: a hidden group's name could give its cases away."""
    shown = [group for group in result.groups if not group.hidden]
    hidden = [group for group in result.groups if group.hidden]
    masked = [
        replace(group, name=f"group {place}", failed=0)
        for place, group in enumerate(hidden, len(shown) + 1)
    ]
    return replace(result, groups=shown + masked, problem_folder=None)


def render_feedback(
    assignment: Assignment, row: Row, results: dict[str, ResultOrFault], notes: list[str]
) -> bytes:
    """A student's page. It omits faults' messages, which may quote a reference or a hidden case."""
    shown = {name: mask_hidden_groups(r) for name, r in results.items() if isinstance(r, Result)}
    possible = sum(map(assignment.points, row.cells))
    return _render("feedback", assignment, row=row, results=shown, notes=notes, possible=possible)


@dataclass
class Tally:
    """How the class did on one problem."""

    name: str
    verdicts: list[tuple[str, int]]
    mean: float | None
    mistakes: list[tuple[str, str, list[Row]]]  # verdict, sentence and who, commonest first


def tally_problem(name: str, rows: list[Row]) -> Tally:
    cells = [(row, row.cells[name]) for row in rows if name in row.cells and not row.doubt]
    groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row, cell in cells:
        if cell.verdict != "pass" and cell.points is not None:
            groups[cell.verdict, cell.mistake].append(row)
    points = [cell.points for _, cell in cells if cell.points is not None]
    return Tally(
        name,
        Counter(cell.verdict for _, cell in cells).most_common(),
        statistics.fmean(points) if points else None,
        sorted(((*key, who) for key, who in groups.items()), key=lambda group: -len(group[2])),
    )


def render_report(
    assignment: Assignment,
    names: list[str],
    rows: list[Row],
    faults: list[tuple[Fault, int]],
    notices: list[str],
) -> bytes:
    possible = sum(map(assignment.points, names))
    totals = [row.total for row in rows if row.submission and row.total is not None]
    # Perfect scores get a bar of their own.
    bins = Counter(int(BINS * total / possible + 1e-9) if possible else 0 for total in totals)
    return _render(
        "report",
        assignment,
        rows=rows,
        possible=possible,
        statuses=Counter(row.status for row in rows),
        mean=statistics.fmean(totals or [0]),
        median=statistics.median(totals or [0]),
        bars=[bins[place] for place in range(BINS + 1)],
        tallies=[tally_problem(name, rows) for name in names],
        faults=faults,
        notices=notices,
    )


def _render(page: str, assignment: Assignment, **values: Any) -> bytes:
    # A template is not given the assignment itself, which holds the secret.
    values |= {"title": assignment.title, "worth": assignment.points, "number": format_number}
    return render_template(f"classroom/{page}.html", **values).encode()
