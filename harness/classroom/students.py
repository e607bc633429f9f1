"""Who a student is, and what they handed in."""

import re
import unicodedata
from dataclasses import dataclass, field

from harness.submission.archive import Member

MAX_NAMED = 20
Members = dict[str, Member]  # files, by their paths


@dataclass(frozen=True, slots=True)
class Student:
    name: str
    id: str
    email: str = ""
    login: str = ""
    section: str = ""
    canvas_id: str = ""
    sis_id: str = ""
    participant: str = ""  # Moodle's number, which is not the user's id
    seat: str = ""  # what picks their variants, if not the id
    group: str = ""  # their team, on the roster
    roster_line: int = 0  # tells namesakes apart; 0 for a student who is not from a roster
    account: str = ""  # who handed in, by the platform's own record, which nobody can mistype
    remark: str = field(default="", compare=False)  # for the instructor

    @property
    def variant_key(self) -> str:
        return normalise_id(self.seat or self.id)


@dataclass(slots=True)
class Upload:
    """What one student or team handed in."""

    name: str
    students: list[Student]
    files: Members = field(default_factory=dict)  # in the order they are tried
    late: bool = False
    notes: list[str] = field(default_factory=list)  # the student reads these too
    variant_key: str = ""  # of a group, its first member's
    kept: bool = False  # from an earlier batch into the same folder, so its files are not at hand


@dataclass
class Download:
    uploads: list[Upload]  # where a student has several, the later one counts
    strays: list[str]  # files that belong to nobody
    layout: str = "plain"  # or the platform's name


def normalise_id(identifier: str) -> str:
    """Drop what a spreadsheet may change in an id: case, outer spaces and leading zeros."""
    text = unicodedata.normalize("NFC", identifier).strip().casefold()
    return (text.lstrip("0") or "0") if text.isdigit() else text


def split_name(name: str) -> list[str]:
    """The words of a name, without case, accents or punctuation."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare.casefold())[:12]


def list_spellings(name: str) -> set[str]:
    """Each rotation of the name's words, joined, so `Doe, Jane` and `Jane Doe` share one."""
    words = split_name(name)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def join_names(names: list[str]) -> str:
    more = f" and {len(names) - MAX_NAMED} more" if names[MAX_NAMED:] else ""
    return ", ".join(names[:MAX_NAMED]) + more


def make_file_names(students: list[Student]) -> dict[Student, str]:
    """A file name for each student. They differ even where the file system ignores case."""
    names, taken = {}, set()
    for student in students:
        words = dict.fromkeys([student.name, student.id])
        slug = "-".join(re.sub(r"\W+", "-", word).strip("-")[:28] for word in words).strip("-")
        name, count = slug or "student", 1
        while name.casefold() in taken:
            name = f"{slug or 'student'}-{(count := count + 1)}"
        taken.add(name.casefold())
        names[student] = name
    return names
