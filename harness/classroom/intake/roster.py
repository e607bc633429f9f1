"""A class list, as a spreadsheet or a platform saves it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from harness.classroom.dates import read_typed_date
from harness.classroom.intake.worksheet import Worksheet, find_worksheet
from harness.classroom.spreadsheets import find_columns, read_id, read_table, simplify
from harness.classroom.students import Student, Timing, normalise_id
from harness.errors import UsageError

# What each column may be called, without case, spaces or punctuation. The first name found wins.
HEADINGS = {
    "id": "id studentid sid idnumber studentnumber studentno userid sisuserid",
    "sis": "sisuserid",
    "name": "name fullname studentname student",
    "first": "firstname givenname first",
    "last": "lastname surname familyname last",
    "email": "email emailaddress studentemail mail",
    "login": "sisloginid login loginid username netid",
    "section": "section",
    "participant": "identifier",
    "group": "group groups groupname team teamname",
    "submitted": "submitted submissiontimestamp",
}
GITHUB_HEADINGS = HEADINGS | {
    "id": "identifier rosteridentifier",
    "login": "githubusername",
    "participant": "",
}
NOT_STUDENTS = {"points possible", "student, test", "test student"}  # rows that Canvas adds


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    headings: list[str]  # in a Canvas gradebook, these include the assignments' names
    # Other columns that could be the ids, by heading, with a value for each student.
    other_ids: dict[str, list[str]] = field(default_factory=dict)
    timings: dict[str, Timing] = field(default_factory=dict)  # by each student's `variant_key`
    worksheet: Worksheet | None = None  # if it is Moodle's

    def find_timing(self, students: list[Student]) -> Timing | None:
        """When this student's or team's work came in, if the roster says."""
        listed = (self.timings.get(student.variant_key) for student in students)
        return next((t for t in listed if t and (t.submitted or t.late is not None)), None)


def read_roster(path: Path, due: datetime | None = None) -> Roster:
    """`due` settles whether a time that a spreadsheet saved as 3/9/2026 is in March."""
    headings, rows = table = read_table(path, lambda cells: len(_find_columns(cells)))
    named = _find_columns(headings)
    worksheet = find_worksheet(table)
    in_english = "participant" in named
    columns = worksheet.columns | named if worksheet and not in_english else named
    if not columns.keys() - {"section", "group", "submitted"}:
        raise UsageError(
            f"{path} has no row of headings; start it with one such as `name,id,email`, "
            'and save it as "CSV UTF-8"'
        )
    starts_as_canvas = [simplify(heading) for heading in headings[:2]] == ["student", "id"]
    from_canvas = starts_as_canvas and ("sis" in columns or "section" in columns)
    students: dict[str | int, Student] = {}
    timings = {}
    for line, row in rows.items():
        where = f"{path}:{line}"
        cells = {what: row[at] for what, at in columns.items() if what in HEADINGS}
        if any(cell.strip().count("\n") > 1 for cell in cells.values()):
            raise UsageError(f"{where}: a cell runs over several rows; close its quotation mark")
        cells = {what: " ".join(cell.split()) for what, cell in cells.items()}
        is_heading = row == headings or (named and _find_columns(row) == named)
        if is_heading or not (student := _read_row(cells, from_canvas, path, line)):
            continue
        if worksheet:
            if student.participant not in worksheet.rows:  # such as a row of totals
                continue
            timings[student.variant_key] = worksheet.read_timing(student.participant)
        elif any(letter.isdigit() for letter in cells.get("submitted", "")[1:]):
            timings[student.variant_key] = _read_timing(cells["submitted"], due, where)
        # A repeated id is one student listed twice. A repeated name may well be two students.
        has_id = any(cells.get(what) for what in ("id", "login", "email", "participant"))
        other = students.setdefault(normalise_id(student.id) if has_id else line, student)
        if other.name != student.name:
            raise UsageError(
                f"{where}: `{student.id}` is also on line {other.roster_line}; "
                "give each their own id"
            )
    if not students:
        raise UsageError(f"{path} lists no student")
    kept = [rows[student.roster_line] for student in students.values()]
    other_ids = {} if from_canvas else _find_other_ids(headings, columns, kept)
    return Roster(list(students.values()), headings, other_ids, timings, worksheet)


def is_id_heading(heading: str) -> bool:
    return simplify(heading) in HEADINGS["id"].split()


def _find_other_ids(
    headings: list[str], columns: dict[str, int], rows: list[list[str]]
) -> dict[str, list[str]]:
    """The columns with no other use in which no value is repeated."""
    used = {at for what, at in columns.items() if what != "sis"}
    found = {}
    for at, heading in enumerate(headings):
        with suppress(UsageError):  # rounded by a spreadsheet
            values = [read_id(row[at].strip(), "") for row in rows]
            filled = [normalise_id(value) for value in values if value]
            if at not in used and filled and len(set(filled)) == len(filled):
                found[heading] = values
    return found


def _find_columns(headings: list[str]) -> dict[str, int]:
    """The columns of a roster from GitHub Classroom have meanings of their own."""
    columns = find_columns(headings, GITHUB_HEADINGS)
    from_github = "login" in columns and "id" in columns
    return columns if from_github else find_columns(headings, HEADINGS)


def _read_timing(cell: str, due: datetime | None, where: str) -> Timing:
    try:
        return Timing(read_typed_date(cell, due))
    except ValueError as error:
        raise UsageError(f"{where}: {error}") from None


def _read_row(cells: dict[str, str], from_canvas: bool, path: Path, line: int) -> Student | None:
    name = cells.get("name") or f"{cells.get('first', '')} {cells.get('last', '')}".strip()
    number, sis = (read_id(cells.get(what, ""), f"{path}:{line}") for what in ("id", "sis"))
    participant = "".join(re.findall(r"\d+", cells.get("participant", ""))[-1:])
    email, login = cells.get("email", ""), cells.get("login", "")
    identifier = number or login or email or participant or name
    if not simplify(identifier) or name.casefold() in NOT_STUDENTS:
        return None
    return Student(
        name or identifier,
        identifier,
        email,
        login,
        cells.get("section", ""),
        canvas_id=number if from_canvas else "",
        sis_id=sis,
        participant=participant,
        group=cells.get("group", ""),
        roster_line=line,
    )
