"""A row for each student, and `gradebook.csv`."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from harness.classroom.assignment import Assignment
from harness.classroom.jobs import Fault, ResultOrFault
from harness.classroom.students import Student
from harness.grading.result import Result
from harness.report.text import safe

FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")


@dataclass(frozen=True, slots=True)
class Cell:
    """What the tables need of a result. A fault has no points."""

    variant: str
    verdict: str
    points: float | None
    file: str = ""
    mistake: str = ""

    @classmethod
    def from_result(cls, result: ResultOrFault, worth: float) -> "Cell":
        if isinstance(result, Fault):
            return cls(result.problem, f"{result.whose} fault", None)
        points, mistake = round(result.score * worth, 4), _describe_mistake(result)[:300]
        return cls(result.problem or "", result.verdict, points, result.file, mistake)


def _describe_mistake(result: Result) -> str:
    """A sentence that is the same for students who made the same mistake, to group them by."""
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


def format_gradebook(assignment: Assignment, names: list[str], rows: list[Row]) -> bytes:
    details = [
        (name, detail)
        for name in names
        for detail in ["verdict", "file", *["variant"] * assignment.has_variants(name), "mistake"]
    ]
    headings = ["student", "id", "email", "submission", "status", "late", "total", *names]
    headings += [*map(" ".join, details), "feedback", "remark"]

    def list_cells(row: Row) -> list[str | float | None]:
        who, late = row.student, "late" if row.late else ""
        return [
            *(who.name, who.id, who.email, row.submission, row.status, late, row.total),
            *(row.cells[name].points if name in row.cells else None for name in names),
            *(getattr(row.cells.get(name), detail, None) for name, detail in details),
            *(row.page, row.remark),
        ]

    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    return format_csv([headings, *map(list_cells, rows)]).encode("utf-8-sig")


def format_number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def format_csv(table: Iterable[Iterable[str | float | None]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_escape_cell, row) for row in table)
    return text.getvalue()


def _escape_cell(cell: str | float | None) -> str:
    """Keep a spreadsheet from running the cell as a formula, even if it splits at semicolons."""
    if not isinstance(cell, str):
        return "" if cell is None else format_number(cell)
    parts = re.sub(r"[\t\n]", " ", safe(cell)).split(";")
    return ";".join(f"'{part}" if FORMULA.match(part.lstrip(' "')) else part for part in parts)
