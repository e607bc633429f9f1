"""Reads an output folder of the first release, whose journal names students by their ids alone.

The rest of what is known about them is in that folder's `gradebook.csv` and `canvas.csv`.
"""

import csv
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import msgspec

from harness.classroom.assignment import Assignment
from harness.classroom.gradebook.journal import Journal, JournalLine
from harness.classroom.intake.roster import Roster
from harness.classroom.platforms.canvas import CANVAS_HEADINGS, POINTS_POSSIBLE
from harness.classroom.students import Student, normalise_id
from harness.spec.ids import ProblemId


def read_old_folder(
    out: Path, journal: Journal, label: str
) -> tuple[list[JournalLine], Roster | None]:
    """The old lines in today's format, and the roster if one was used."""
    old = [line for line in journal.read_lines() if not line.secret]
    if not old:
        return [], None
    canvas = read_old_table(out / "canvas.csv")
    uploaded = defaultdict(list)  # namesakes are in the same order in both tables
    for row in canvas:
        uploaded[row.get("Student")].append(row)
    rows: dict[str, list[tuple[Student, bool]]] = defaultdict(list)
    for row in read_old_table(out / "gradebook.csv"):
        namesakes = uploaded[row.get("student")] if row.get("total") else []
        student = _rebuild_student(row, namesakes.pop(0) if namesakes else {})
        rows[row.get("submission", "")].append((student, bool(row.get("late"))))
    headings = [name for name in (canvas[0] if canvas else {}) if name not in CANVAS_HEADINGS]
    everyone = [student for group in rows.values() for student, _ in group]
    has_roster = "" in rows or any(student.login or student.section for student in everyone)
    listed = {s: replace(s, roster_line=n) for n, s in enumerate(everyone, 1) if has_roster}
    lines = [
        msgspec.structs.replace(
            line,
            secret=label,
            owners=[listed.get(student, student) for student, _ in rows[line.submission]]
            or [Student(each, each) for each in line.students],
            late=any(late for _, late in rows[line.submission]),
            discovered=bool(canvas) and POINTS_POSSIBLE not in uploaded,
            keys={},  # graded again if its files are given again, as the rules have changed
        )
        for line in old
    ]
    return lines, Roster(list(listed.values()), headings) if listed else None


def fits_secret(line: JournalLine, assignment: Assignment) -> bool:
    """An old line does not name its secret, but its variants follow from it."""
    keys = {normalise_id(key) for s in line.owners for key in (s.id, s.email) if key}
    graded = {result.problem or "" for result in line.results}
    bases = {ProblemId.parse(variant).base for variant in graded}
    names = [
        name
        for name in assignment.parameters
        if assignment.has_variants(name) and ProblemId.parse(name).base in bases
    ]
    return any(all(assignment.variant(name, key) in graded for name in names) for key in keys)


def _rebuild_student(row: dict[str, str], uploaded: dict[str, str]) -> Student:
    identifier = row.get("id", "")
    canvas_id, sis_id = uploaded.get("ID", ""), uploaded.get("SIS User ID", "")
    return Student(
        row.get("student", ""),
        identifier,
        row.get("email", ""),
        uploaded.get("SIS Login ID", ""),
        uploaded.get("Section", ""),
        canvas_id=canvas_id,
        sis_id=sis_id,
        # Only Moodle's number was kept out of both of Canvas's id columns.
        participant=identifier if uploaded and not (canvas_id or sis_id) else "",
        remark=row.get("remark", ""),
    )


def read_old_table(path: Path) -> list[dict[str, str]]:
    if not path.is_file():  # the batch was stopped before it wrote its tables
        return []
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = csv.DictReader(file, restval="")
        return [{key: text.removeprefix("'") for key, text in row.items() if key} for row in rows]
