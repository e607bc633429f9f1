"""A class list, as a spreadsheet or a platform saves it."""

import csv
import io
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from harness.classroom.students import Student, normalise_id
from harness.errors import UsageError
from harness.places import accessing

MAX_BYTES = 2**25
TITLE_ROWS = 20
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
}
NOT_STUDENTS = {"points possible", "student, test", "test student"}  # rows that Canvas adds
ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+")
# `="007"` and `'007` keep zeros in a spreadsheet; `1,234` and `1234.0` went through one.
AS_TEXT = re.compile(r"""="(.*)"|'(\d+)""")
AS_NUMBER = re.compile(r"(\d{1,3}(?:[,.'\s]\d{3})+|\d+)(?:[.,]00?)?")


@dataclass(frozen=True)
class Roster:
    students: list[Student]
    headings: list[str]  # in a Canvas gradebook, these include the assignments' names
    # Other columns that could be the ids, by heading, with a value for each student.
    other_ids: dict[str, list[str]] = field(default_factory=dict)


def read_roster(path: Path) -> Roster:
    text = _read_text(path)
    try:
        delimiter, header_line, headings = _find_header(path, text)
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows = [(reader.line_num, row) for row in reader if reader.line_num > header_line]
    except csv.Error as error:
        raise UsageError(f"{path} is not CSV ({error})") from None
    columns = _find_columns(headings)
    starts_as_canvas = [_simplify(heading) for heading in headings[:2]] == ["student", "id"]
    from_canvas = starts_as_canvas and ("sis" in columns or "section" in columns)
    students: dict[str | int, Student] = {}
    for line, row in rows:
        where = f"{path}:{line}"
        if any(cell.strip() for cell in row[len(headings) :]):
            raise UsageError(f"{where}: more cells than headings; quote text that holds a comma")
        cells = {what: row[at] for what, at in columns.items() if at < len(row)}
        if any(cell.strip().count("\n") > 1 for cell in cells.values()):
            raise UsageError(f"{where}: a cell runs over several rows; close its quotation mark")
        cells = {what: " ".join(cell.split()) for what, cell in cells.items()}
        is_heading = _find_columns(row) == columns
        if is_heading or not (student := _read_row(cells, from_canvas, path, line)):
            continue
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
    by_line = dict(rows)
    kept = [by_line[student.roster_line] for student in students.values()]
    other_ids = {} if from_canvas else _find_other_ids(headings, kept)
    return Roster(list(students.values()), headings, other_ids)


def is_id_heading(heading: str) -> bool:
    return _simplify(heading) in HEADINGS["id"].split()


def _find_other_ids(headings: list[str], rows: list[list[str]]) -> dict[str, list[str]]:
    """The columns with no other use in which no value is repeated."""
    used = {at for what, at in _find_columns(headings).items() if what != "sis"}
    found = {}
    for at, heading in enumerate(headings):
        with suppress(UsageError, IndexError):  # rounded by a spreadsheet, or a short row
            values = [_read_id(row[at].strip(), "") for row in rows]
            filled = [normalise_id(value) for value in values if value]
            if at not in used and filled and len(set(filled)) == len(filled):
                found[heading] = values
    return found


def _read_text(path: Path) -> str:
    try:
        with accessing("read", path):
            if path.stat().st_size > MAX_BYTES:
                raise UsageError(f"{path} is over the limit of {MAX_BYTES // 2**20} MB")
            return path.read_text("utf-8-sig")
    except UnicodeError:
        raise UsageError(f'{path} is not UTF-8 text; save it as "CSV UTF-8"') from None


def _find_header(path: Path, text: str) -> tuple[str, int, list[str]]:
    """The delimiter, line and cells of the row that names the most columns."""
    candidates = [
        (delimiter, line, next(csv.reader([row], delimiter=delimiter, skipinitialspace=True), []))
        for line, row in enumerate(text.split("\n", TITLE_ROWS)[:TITLE_ROWS], 1)
        for delimiter in ",;\t|"
    ]
    best = max(candidates, key=lambda candidate: len(_find_columns(candidate[2])))
    if not _find_columns(best[2]).keys() - {"section", "group"}:
        raise UsageError(
            f"{path} has no row of headings; start it with one such as `name,id,email`, "
            'and save it as "CSV UTF-8"'
        )
    return best


def _find_columns(headings: list[str]) -> dict[str, int]:
    places = {_simplify(heading): at for at, heading in reversed(list(enumerate(headings)))}
    found = {
        what: [places[name] for name in names.split() if name in places]
        for what, names in HEADINGS.items()
    }
    return {what: at[0] for what, at in found.items() if at}


def _simplify(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def _read_row(cells: dict[str, str], from_canvas: bool, path: Path, line: int) -> Student | None:
    name = cells.get("name") or f"{cells.get('first', '')} {cells.get('last', '')}".strip()
    number, sis = (_read_id(cells.get(what, ""), f"{path}:{line}") for what in ("id", "sis"))
    participant = "".join(re.findall(r"\d+", cells.get("participant", ""))[-1:])
    email, login = cells.get("email", ""), cells.get("login", "")
    identifier = number or login or email or participant or name
    if not _simplify(identifier) or name.casefold() in NOT_STUDENTS:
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


def _read_id(cell: str, where: str) -> str:
    if ROUNDED.fullmatch(cell.upper()):
        raise UsageError(f"{where}: a spreadsheet rounded the id to {cell}; format ids as text")
    if quoted := AS_TEXT.fullmatch(cell):
        return quoted[1] or quoted[2] or ""
    return re.sub(r"\D", "", number[1]) if (number := AS_NUMBER.fullmatch(cell)) else cell
