"""Downloads and rosters as each platform writes them, for made-up students."""

import csv
import io
from dataclasses import dataclass
from datetime import datetime, timedelta

DUE = datetime(2026, 3, 6, 23, 59)  # in New York, where the clocks go forward on 8 March
NAMES = ["Ann Lee", "Bob Ray", "Cy Müller", "Dee Orr", "Eve Poe", "Fay Roe"]


@dataclass
class Work:
    name: str
    code: str
    hours_late: int

    @property
    def time(self):
        return DUE + timedelta(hours=self.hours_late)

    @property
    def number(self):
        return 101 + NAMES.index(self.name)

    @property
    def login(self):
        return login(self.name)

    @property
    def serial(self):
        return 1000 * (self.hours_late + 50) + self.number

    @property
    def utc(self):
        return self.time + timedelta(hours=4 if self.time > datetime(2026, 3, 8, 3) else 5)


def login(name):
    return f"{name.split()[0].lower()}-{len(name)}"


def to_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def list_class(works):
    """Each student's number, name and latest work."""
    latest = {work.name: work for work in works}
    return [(101 + at, name, latest.get(name)) for at, name in enumerate(NAMES)]


# Each platform gives the files of a download, and a roster from all the work so far.


def plain(new, works):
    rows = [(name, n, w and f"{w.time:%Y-%m-%d %H:%M}") for n, name, w in list_class(works)]
    return {f"{w.number}.py": w.code for w in new}, to_csv([("name", "id", "submitted"), *rows])


def canvas(new, works):
    files = {
        f"{''.join(w.name.lower().split()[::-1])}{'_LATE' * (w.hours_late > 0)}_{w.number}_"
        f"{w.serial}_hw.py": w.code
        for w in new
    }
    rows = [(name, n, f"9{n}", login(name), "A", "") for n, name, _ in list_class(works)]
    headings = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework 1 (77)")
    return files, to_csv([headings, *rows])


def moodle(new, works):
    """A German site, on which the assignment is out of 100."""
    files = {f"{w.name}_{w.number}_assignsubmission_file/hw.py": w.code for w in new}
    headings = (
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,"
        "Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),"
        "Feedback als Kommentar"
    )
    rows = [headings.split(",")]
    for number, name, work in list_class(works):
        status, time = "Keine Abgabe - Abgabe überfällig seit: 3 Tage -  - ", "-"
        if work:
            late = f"{work.hours_late} Stunden später - " * (work.hours_late > 0)
            status = f"Zur Bewertung abgegeben - {late} - "
            time = f"Freitag, {work.time.day}. März 2026, {work.time:%H:%M}"
        who = [f"Teilnehmer/in{number}", name, f"{login(name)}@example.edu"]
        rows.append([*who, status, "", "100,00", "Ja", time, "-", "- gut\n- weiter so"])
    return files, to_csv(rows)


def gradescope(new, works):
    metadata = "".join(
        f"submission_{w.serial}:\n  :submitters:\n  - :name: {w.name}\n    :sid: '{w.number}'\n"
        f"    :email: {w.login}@example.edu\n  :created_at: {w.utc:%Y-%m-%d %H:%M}:07.938335000 Z\n"
        for w in new
    )
    files = {f"submission_{w.serial}/hw.py": w.code for w in new}
    rows = [(name, n, f"{login(name)}@example.edu") for n, name, _ in list_class(works)]
    return files | {"submission_metadata.yml": metadata}, to_csv([("Name", "SID", "Email"), *rows])


def github(new, works):
    files = {f"hw-1-{w.login}/hw.py": w.code for w in new}
    rows = [
        ("hw 1", login(name), name, f"hw-1-{login(name)}", w and f"{w.utc:%Y-%m-%dT%H:%M:%S}Z")
        for _, name, w in list_class(works)
    ]
    headings = "assignment_name,github_username,roster_identifier,student_repository_name"
    return files, to_csv([[*headings.split(","), "submission_timestamp"], *rows])


def blackboard(new, works):
    files = {}
    for work in new:
        head = f"Homework_1_{work.login}_attempt_{work.time:%Y-%m-%d-%H-%M-%S}"
        files[f"{head}.txt"] = f"Name: {work.name} ({work.login})\nAssignment: Homework_1\n"
        files[f"{head}_hw.py"] = work.code
    rows = [(*name.split()[::-1], login(name), n) for n, name, _ in list_class(works)]
    return files, to_csv([("Last Name", "First Name", "Username", "Student ID"), *rows])


def brightspace(new, works):
    files = {
        f"7{w.number}-555 - {w.name} - Mar {w.time.day}, 2026 "
        f"{int(f'{w.time:%I%M}')} {w.time:%p}/hw.py": w.code
        for w in new
    }
    rows = [
        (f"#{n}", f"#{login(name)}", *name.split()[::-1], "#") for n, name, _ in list_class(works)
    ]
    headings = ("OrgDefinedId", "Username", "Last Name", "First Name", "End-of-Line Indicator")
    return files | {"index.html": ""}, to_csv([headings, *rows])
