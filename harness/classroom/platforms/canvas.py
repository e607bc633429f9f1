"""Canvas: how its download names files, and the CSV that its gradebook imports."""

import re
from collections.abc import Iterable

from harness.classroom.spreadsheets import Value, format_csv
from harness.classroom.students import (
    Age,
    Clues,
    Download,
    Members,
    Student,
    Timing,
    Upload,
    squeeze_name,
)

CANVAS_FILE = r"_(?:(?P<upload>\d{1,18})_(?P<file>[^/]+)|(?P<entry>(?:text|link)\.html))"
CANVAS = re.compile(rf"(?P<name>[^/]*?)(?P<late>_LATE)?_(?P<id>\d+){CANVAS_FILE}", re.DOTALL)
ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[^\W_]+){CANVAS_FILE}", re.DOTALL)
CANVAS_HEADINGS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
POINTS_POSSIBLE = "Points Possible"
EXCUSED = "EX"


def _match_name(path: str) -> re.Match[str] | None:
    return ANONYMOUS.fullmatch(path) or CANVAS.fullmatch(path)


def fits(members: Members, clues: Clues) -> bool:
    matches = list(filter(None, map(_match_name, members)))
    if clues.told:
        return bool(matches)
    # Names such as `ann_2025_01_hw.py` match too, but their numbers repeat as ids never do.
    owners = {(match["id"], match["name"]) for match in matches}
    uploads = [match["upload"] for match in matches if match["upload"]]
    return (
        len(matches) > len({path.partition("/")[0] for path in members}) / 2
        and len(owners) == len(dict(owners))
        and len(set(uploads)) >= 0.9 * len(uploads)
        and (len(owners) > 1 or len(matches) <= 3)
    )


def read(members: Members, clues: Clues) -> Download:
    found: dict[str, Upload] = {}
    matches = list(filter(None, map(_match_name, members)))
    for match in sorted(matches, key=lambda match: -int(match["upload"] or 0)):
        name, anonymous = f"{match['name']}_{match['id']}", match.re is ANONYMOUS
        account = f"canvas {match['id']}"
        student = Student(match["name"], match["id"], canvas_id=match["id"], account=account)
        sender = Student(name, name) if anonymous else student
        age = Age(serial=int(match["upload"] or 0))
        upload = found.setdefault(name, Upload(name, [sender], age=age))
        upload.timing = Timing(late=bool(match["late"] or upload.timing.late))
        if match["upload"] and not (anonymous or upload.reply):
            # Canvas takes the first two numbers between underscores for the user and the file.
            who = squeeze_name(match["name"]).lstrip("0123456789") or "student"
            upload.reply = f"{who}_{match['id']}_{match['upload']}_feedback.html"
        file = match["file"] or match["entry"]
        if file in upload.files:
            file = f"upload {match['upload']}/{file}"
        upload.files[file] = members[match.string]
    strays = [path for path in members if not _match_name(path)]
    return Download([found[name] for name in sorted(found)], strays)


def format_canvas_csv(column: str, possible: float, grades: list[tuple[Student, Value]]) -> bytes:
    """A student without a grade has no row, so that an import leaves their grade alone."""
    table: list[list[Value]] = [[*CANVAS_HEADINGS, column]]
    table.append([POINTS_POSSIBLE, "", "", "", "", possible])
    for who, grade in grades:
        # Any other number under ID would be some other user's.
        sis_id = who.sis_id or ("" if who.canvas_id or who.id == who.participant else who.id)
        if grade is not None:
            table.append([who.name, who.canvas_id, sis_id, who.login, who.section, grade])
    return format_csv(table, "utf-8")


def find_column(title: str, headings: Iterable[str]) -> str:
    """Canvas's own heading for the assignment, if the roster has it: it carries the id."""
    ours = re.compile(rf"{re.escape(title)} \(\d+\)", re.IGNORECASE)
    found = [heading.strip() for heading in headings if ours.fullmatch(heading.strip())]
    return found[0] if len(found) == 1 else title
