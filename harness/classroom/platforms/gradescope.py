"""Gradescope: how its export of submissions names files and students."""

import re
from typing import Any

from harness.classroom.dates import read_date
from harness.classroom.students import (
    Age,
    Clues,
    Download,
    Members,
    Student,
    Timing,
    Upload,
    normalise_id,
)
from harness.submission.archive import Member, Refused

GRADESCOPE = re.compile(r"(submission_\d{1,18})/(.+)", re.DOTALL)
NUMBERED = re.compile(r"submission_(\d{1,18})")
METADATA = "submission_metadata.yml"
MAX_METADATA_BYTES = 2**28


def fits(members: Members, clues: Clues) -> bool:
    return METADATA in members and any(map(GRADESCOPE.fullmatch, members))


def read(members: Members, clues: Clues) -> Download:
    found = {upload.name: upload for upload in _read_metadata(members[METADATA])}
    strays = []
    for path, member in members.items():
        if match := GRADESCOPE.fullmatch(path):
            found.setdefault(match[1], Upload(match[1], [])).files[match[2]] = member
        elif path != METADATA:
            strays.append(path)
    for name, upload in found.items():
        upload.students = upload.students or [Student(name, name)]
        if number := NUMBERED.fullmatch(name):
            upload.age = Age(serial=int(number[1]))
    in_time = sorted(found.values(), key=lambda upload: (len(upload.name), upload.name))
    return Download(in_time, strays)


def _read_metadata(metadata: Member) -> list[Upload]:
    import yaml

    if metadata.refusal:
        raise Refused(f"{METADATA} {metadata.refusal}")
    if metadata.size > MAX_METADATA_BYTES:
        raise Refused(f"{METADATA} is over the limit of {MAX_METADATA_BYTES // 2**20} MB")
    try:  # the base loader reads every value as text, so an id keeps its zeros
        data = yaml.load(metadata.read(), yaml.CBaseLoader)
        return [_read_entry(name, entry) for name, entry in data.items()]
    except (yaml.YAMLError, RecursionError, AttributeError, KeyError, TypeError) as error:
        raise Refused(f"{METADATA} is not as Gradescope writes it ({error})") from None


def _read_entry(name: str, entry: dict[str, Any]) -> Upload:
    students = [
        make_student(*(_read_field(who, key) for key in (":name", ":sid", ":email")))
        for who in entry[":submitters"]
    ]
    created = entry.get(":created_at")
    return Upload(
        name, students, timing=Timing(read_date(created) if type(created) is str else None)
    )


def _read_field(who: dict[str, Any], key: str) -> str:
    value: str = who.get(key, "").strip()
    return "" if value in ("~", "null") else value


def make_student(name: str, sid: str, email: str) -> Student:
    """The email address picks the variant, since it is all that Gradescope tells an autograder."""
    account = normalise_id(email)
    return Student(name or email, sid or email or name, email, seat=email, account=account)
