"""Moodle: how its download names files."""

import re

from harness.classroom.students import Download, Members, Student, Upload

MOODLE = re.compile(
    # A team's name and number take the place of a student's. The default team has no number.
    r"(?P<name>[^/]+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.+)",
    re.DOTALL,
)


def fits(members: Members, told: bool) -> bool:
    tops = {path.partition("/")[0]: bool(MOODLE.fullmatch(path)) for path in members}
    return sum(tops.values()) > (0 if told else len(tops) / 2)


def read(members: Members) -> Download:
    found: dict[str, Upload] = {}
    strays = []
    for path, member in members.items():
        if match := MOODLE.fullmatch(path):
            who, number = match["name"], match["id"] or ""
            name = f"{who}_{number}" if number else who
            student = Student(who, number or who, participant=number, account=f"moodle {name}")
            found.setdefault(name, Upload(name, [student])).files[match["file"]] = member
        else:
            strays.append(path)
    return Download(list(found.values()), strays)
