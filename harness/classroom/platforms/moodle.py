"""Moodle: how its download names files, and the worksheet and feedback that it takes back."""

import re

from harness.classroom.intake.worksheet import Worksheet
from harness.classroom.spreadsheets import Value, Verbatim, format_csv
from harness.classroom.students import Clues, Download, Members, Student, Upload, is_mostly

MOODLE = re.compile(
    # A team's name and number take the place of a student's. The default team has no number.
    r"(?P<name>[^/]+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.+)",
    re.DOTALL,
)


def fits(members: Members, clues: Clues) -> bool:
    return is_mostly(MOODLE, members, clues)


def read(members: Members, clues: Clues) -> Download:
    found: dict[str, Upload] = {}
    strays = []
    for path, member in members.items():
        if match := MOODLE.fullmatch(path):
            who, number = match["name"], match["id"] or ""
            name = f"{who}_{number}" if number else who
            student = Student(who, number or who, participant=number, account=f"moodle {name}")
            upload = found.setdefault(name, Upload(name, [student], reply=name_reply(student)))
            upload.files[match["file"]] = member
        else:
            strays.append(path)
    return Download(list(found.values()), strays)


def name_reply(sender: Student) -> str:
    """Moodle splits the name at underscores, and skips one that starts with `.` or `~`."""
    name = re.sub(r"[_/\\]", " ", sender.name).lstrip(".~ ") or "Participant"
    number = sender.participant
    return f"{name}_{number}_assignsubmission_file_feedback.html" if number else ""


def fill_worksheet(headings: list[str], sheet: Worksheet, shares: dict[str, float]) -> bytes:
    """`shares` has each participant's share of the maximum grade. The others get no row."""
    maximum = float(sheet.maximum.replace(",", "."))
    table: list[list[Value]] = [list(headings)]
    for participant, row in sheet.rows.items():
        if participant in shares:
            # The last column has the teachers' own comments, which an upload must leave alone.
            *cells, last = (Verbatim(cell) if cell == "-" else cell for cell in row)
            grade = f"{min(shares[participant], 1) * maximum:.2f}"
            cells[sheet.columns["grade"]] = (
                grade.replace(".", ",") if "," in sheet.maximum else grade
            )
            table.append([*cells, Verbatim(last)])
    return format_csv(table)
