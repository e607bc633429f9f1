"""Moodle's grading worksheet. Its headings follow the site's language, so its layout is read.

The columns come in this order, and those in brackets may be absent: identifier, [name, ids and
email], status, [three dates, group, marker], grade, maximum grade, [workflow], whether the grade
can be changed, time of the submission, [online text], time of the grade, [comments].
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from harness.classroom.dates import find_duration, read_date
from harness.classroom.spreadsheets import Table, find_columns
from harness.classroom.students import Timing

IDENTIFIER = re.compile(r"\D+(\d+)")  # `Participant 7`, `Teilnehmer/in7`
NUMBER = re.compile(r"\d+([.,]\d+)?")
DATE = re.compile(r".*(?<!\d)20\d\d(?!\d).*\d[:.h ]+\d\d.*")
ENGLISH = {"maximum": "maximumgrade", "submitted": "lastmodifiedsubmission", "status": "status"}


@dataclass(frozen=True)
class Worksheet:
    columns: dict[str, int]
    rows: dict[str, list[str]]  # by participant number

    @property
    def maximum(self) -> str:
        """As the site writes it, such as `100,00`. It is empty if grades are on a scale."""
        cell = next(iter(self.rows.values()))[self.columns["maximum"]].strip()
        return cell if NUMBER.fullmatch(cell) else ""

    def read_timing(self, participant: str) -> Timing:
        """A status reads like `Submitted - 2 days late - Extension granted until: DATE`."""
        cells = {what: self.rows[participant][at].strip() for what, at in self.columns.items()}
        _, *remarks = cells["status"].split(" - ")
        extensions = [_find_date(remark) for remark in remarks if DATE.fullmatch(remark)]
        due = next(filter(None, extensions), None) or read_date(cells.get("due", ""))
        if cells.get("submitted") == "-":  # nothing is handed in; a remark says how overdue it is
            return Timing(due=due)
        delays = [r for r in remarks if re.search(r"\d", r) and not DATE.fullmatch(r)]
        delay = find_duration(delays[0]) if delays else timedelta()
        return Timing(read_date(cells.get("submitted", "")), bool(delays), delay, due)


def find_worksheet(table: Table) -> Worksheet | None:
    numbers = ((IDENTIFIER.fullmatch(row[0].strip()), row) for row in table.rows.values())
    rows = {number[1]: row for number, row in numbers if number}
    if len(rows) <= len(table.rows) / 2:
        return None
    cells = [[cell.strip() for cell in column] for column in zip(*rows.values(), strict=True)]
    columns = _find_maximum(cells) | find_columns(table.headings, ENGLISH)
    if "maximum" not in columns:
        return None
    grade = columns["grade"] = columns["maximum"] - 1

    def find(test: Callable[[str], bool]) -> int:
        return next((at for at in range(1, grade) if any(map(test, cells[at]))), 0)

    email = find(lambda cell: "@" in cell)
    # Older sites put no dash after a status that has no remark.
    status = find(lambda cell: cell.endswith(" -")) or _find_remarks(cells[:grade], email)
    status = columns.setdefault("status", status or min(max(email, 1) + 1, grade - 1))
    between = list(range(status + 1, grade))
    if due := next((at for at in between[1:-1] if _are_dates(cells[at - 1 : at + 2])), 0):
        columns["due"], between = due, [at for at in between if abs(at - due) > 1]
    optional = {"name": int(status > 1), "email": email, "group": next(iter(between), 0)}
    columns |= {"participant": 0} | {what: at for what, at in optional.items() if at}
    return Worksheet(columns, rows)


def _find_maximum(cells: list[list[str]]) -> dict[str, int]:
    """The column that holds one number or one scale throughout, with dates soon after it."""
    for at in reversed(range(3, len(cells) - 3)):
        first, after = cells[at][0], cells[at + 1]
        is_maximum = set(cells[at]) == {first} and (NUMBER.fullmatch(first) or "\n" in first)
        if is_maximum and all(cell[:1].isalpha() for cell in after):
            for submitted in (at + 2, at + 3):
                if all(cells[submitted]) and _are_dates([cells[submitted]]):
                    return {"maximum": at, "submitted": submitted}
    return {}


def _find_remarks(cells: list[list[str]], email: int) -> int:
    later = range(max(email, 1) + 1, len(cells))
    return next((at for at in later if any(" - " in cell for cell in cells[at])), 0)


def _are_dates(columns: list[list[str]]) -> bool:
    return all(cell in ("", "-") or DATE.fullmatch(cell) for cells in columns for cell in cells)


def _find_date(remark: str) -> datetime | None:
    """The date that ends a sentence. The word before its first digit may be its month."""
    found = re.search(r"([^\W\d]* ?)(\d.*)", remark)
    return found and (read_date(found[0]) or read_date(found[2]))
