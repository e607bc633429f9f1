"""Who a student is, and what they handed in."""

import re
import unicodedata
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from harness.submission.archive import Member

MAX_NAMED = 20
MAX_NAME_BYTES, MAX_ID_BYTES = 150, 60  # in a file's name, which has 255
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


@dataclass(frozen=True, slots=True)
class Timing:
    """What a platform says of when work came in. None stands for what it does not say."""

    submitted: datetime | None = None  # without a zone, it is the course's local time
    late: bool | None = None
    delay: timedelta | None = None  # by how much it is late
    due: datetime | None = None  # this student's own deadline on the platform


@dataclass(frozen=True, slots=True)
class Age:
    """What tells one version of a student's work from a newer one. 0 stands for not known."""

    turn: int = 0  # the number of the download that brought it
    serial: int = 0  # from the platform, and larger for each hand-in
    listed: datetime | None = None  # its time, by the download or the roster that came with it
    saved: float = 0  # when its newest file was modified
    content: str = ""  # a digest of its code, which a rename by case alone leaves as it is
    supersedes: bool = False  # the instructor said that it counts

    def is_same_code(self, other: "Age") -> bool:
        return self.content == other.content != ""


@dataclass(slots=True)
class Upload:
    """What one student or team handed in."""

    name: str
    students: list[Student]
    files: Members = field(default_factory=dict)  # in the order they are tried
    timing: Timing = field(default_factory=Timing)
    layout: str = "plain"
    reply: str = ""  # the name under which the platform takes feedback back
    displaced: list[str] = field(default_factory=list)  # the submissions that it replaces
    notes: list[str] = field(default_factory=list)  # the student reads these too
    variant_key: str = ""  # of a group, its first member's
    work: str = ""  # names its files in the record; an earlier release kept none
    error: str = ""  # why its files could not be read
    arrival: tuple[int, int] = (0, 0)  # the numbers of the first and last downloads that held it
    age: Age = field(default_factory=Age)
    outlasted: int = 0  # the number of the last download that held a version which does not count
    is_guess: bool = False  # whether a version that it replaces could be the newer one


@dataclass
class Download:
    uploads: list[Upload]  # where a student has several, the later one counts
    strays: list[str]  # files that belong to nobody
    layout: str = "plain"  # or the platform's name


@dataclass(frozen=True)
class Clues:
    """What helps to tell a download's layout, besides the names of its files."""

    told: bool  # whether the instructor named this platform
    folder: str  # the name of the folder or zip that holds the files
    logins: Container[str]  # the roster's usernames and teams, through `squeeze_name`


def is_mostly(pattern: re.Pattern[str], paths: Iterable[str], clues: Clues) -> bool:
    """Whether most of a download's top level is named like this; or any of it, if told."""
    tops = {path.partition("/")[0]: bool(pattern.fullmatch(path)) for path in paths}
    return sum(tops.values()) > (0 if clues.told else len(tops) / 2)


def is_earlier(one: datetime | None, other: datetime | None) -> bool:
    """False if either is not known, or if only one of them has a zone."""
    return bool(one and other and bool(one.tzinfo) == bool(other.tzinfo) and one < other)


def normalise_id(identifier: str) -> str:
    """Drop what a spreadsheet may change in an id: case, outer spaces and leading zeros."""
    text = unicodedata.normalize("NFC", identifier).strip().casefold()
    return (text.lstrip("0") or "0") if text.isdigit() else text


def split_name(name: str) -> list[str]:
    """The words of a name, without case, accents or punctuation."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare.casefold())[:12]


def squeeze_name(name: str) -> str:
    """`Team One` and `team-one` are both `teamone`."""
    return "".join(split_name(name))


def list_spellings(name: str) -> set[str]:
    """Each rotation of the name's words, joined, so `Doe, Jane` and `Jane Doe` share one."""
    words = split_name(name)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def join_names(names: list[str]) -> str:
    """With semicolons if a name has a comma, as `Doe, Jane` does."""
    separator = "; " if any("," in name for name in names[:MAX_NAMED]) else ", "
    more = f" and {len(names) - MAX_NAMED} more" if names[MAX_NAMED:] else ""
    return separator.join(names[:MAX_NAMED]) + more


def make_file_names(students: list[Student]) -> dict[Student, str]:
    """A file name for each student. They differ even where the file system ignores case."""
    names, taken = {}, set()
    for student in students:
        parts = {student.id: MAX_ID_BYTES, student.name: MAX_NAME_BYTES}
        words = dict.fromkeys([student.name, student.id])
        slug = "-".join(_make_slug(word, parts[word]) for word in words).strip("-")
        name, count = slug or "student", 1
        while name.casefold() in taken:
            name = f"{slug or 'student'}-{(count := count + 1)}"
        taken.add(name.casefold())
        names[student] = name
    return names


def _make_slug(text: str, max_bytes: int) -> str:
    """Marks are kept with the letters: many scripts write their vowels with them."""
    kept = (
        c if c in "_\u200c\u200d" or unicodedata.category(c)[0] in "LMN" else " "
        for c in unicodedata.normalize("NFC", text)
    )
    return "-".join("".join(kept).split()).encode()[:max_bytes].decode(errors="ignore")
