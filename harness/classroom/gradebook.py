"""A row for each student, and the two CSV files made of them."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.classroom.assignment import Assignment
from harness.classroom.marking import Fault, Outcome
from harness.classroom.students import Student
from harness.grading.result import Result
from harness.report.text import safe

FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
CANVAS_HEADINGS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
POINTS_POSSIBLE = "Points Possible"


@dataclass(frozen=True, slots=True)
class Cell:
    """What the tables need of a result. A fault has no points."""

    variant: str
    verdict: str
    points: float | None
    file: str = ""
    mistake: str = ""

    @classmethod
    def of(cls, outcome: Outcome, worth: float) -> "Cell":
        if isinstance(outcome, Fault):
            return cls(outcome.problem, f"{outcome.whose} fault", None)
        points, mistake = round(outcome.score * worth, 4), _mistake(outcome)[:300]
        return cls(outcome.problem or "", outcome.verdict, points, outcome.file, mistake)


def _mistake(result: Result) -> str:
    """Words that are the same for students who went wrong alike."""
    if result.mistake or result.passed:
        return result.mistake or ""
    if result.failure and not result.failure.mismatch:
        return result.failure.message.partition("\n")[0]
    failed = [group.name for group in result.groups if not group.passed]
    where = "every group" if len(failed) == len(result.groups) else ", ".join(failed)
    return f"No diagnosis; it fails {where}."


@dataclass(frozen=True, slots=True)
class Row:
    student: Student
    page: str
    submission: str | None = None  # None for a student who handed in nothing
    late: bool = False
    cells: dict[str, Cell] = field(default_factory=dict)
    remark: str = ""
    doubt: str = ""  # why the grade is withheld
    zero: bool = False  # whether handing in nothing scores 0

    @property
    def total(self) -> float | None:
        if self.doubt or (self.submission is None and not self.zero):
            return None
        points = [cell.points for cell in self.cells.values()]
        return None if None in points else round(sum(filter(None, points)), 4)

    @property
    def status(self) -> str:
        if self.doubt:
            return "unresolved"
        return "missing" if self.submission is None else "fault" if self.total is None else "graded"


def gradebook_csv(assignment: Assignment, names: list[str], rows: list[Row]) -> bytes:
    varied = {name for name, item in assignment.items.items() if item.variants}
    details = [
        (name, detail)
        for name in names
        for detail in ["verdict", "file", *["variant"] * (name in varied), "mistake"]
    ]
    headings = ["student", "id", "email", "submission", "status", "late", "total", *names]
    headings += [*map(" ".join, details), "feedback", "remark"]

    def cells(row: Row) -> list[str | float | None]:
        who, late = row.student, "late" if row.late else ""
        return [
            *(who.name, who.id, who.email, row.submission, row.status, late, row.total),
            *(row.cells[name].points if name in row.cells else None for name in names),
            *(getattr(row.cells.get(name), detail, None) for name, detail in details),
            *(row.page, row.remark),
        ]

    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    return _csv([headings, *map(cells, rows)]).encode("utf-8-sig")


def canvas_csv(column: str, possible: float, rows: list[Row]) -> bytes:
    """A student without a grade has no row, so that an import leaves their grade alone."""
    table: list[list[str | float | None]] = [[*CANVAS_HEADINGS, column]]
    table.append([POINTS_POSSIBLE, "", "", "", "", possible])
    for row in rows:
        who = row.student
        # Any other number under ID would be some other user's.
        sis_id = who.sis_id or ("" if who.canvas_id or who.id == who.participant else who.id)
        if row.total is not None:
            table.append([who.name, who.canvas_id, sis_id, who.login, who.section, row.total])
    return _csv(table).encode()


def canvas_column(title: str, headings: Iterable[str]) -> str:
    """Canvas's own heading for the assignment, if the roster has it: it carries the id."""
    ours = re.compile(rf"{re.escape(title)} \(\d+\)", re.IGNORECASE)
    found = [heading.strip() for heading in headings if ours.fullmatch(heading.strip())]
    return found[0] if len(found) == 1 else title


def number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def _csv(table: Iterable[Iterable[str | float | None]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in table)
    return text.getvalue()


def _inert(cell: str | float | None) -> str:
    """No spreadsheet runs it, even one that splits rows at semicolons."""
    if not isinstance(cell, str):
        return "" if cell is None else number(cell)
    parts = re.sub(r"[\t\n]", " ", safe(cell)).split(";")
    return ";".join(f"'{part}" if FORMULA.match(part.lstrip(' "')) else part for part in parts)
