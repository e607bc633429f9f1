"""Brightspace: `<user id>-<folder id> - <name> - <time>`, as a folder or before a file's name."""

import re

from harness.classroom.dates import read_date
from harness.classroom.platforms.attempts import SentFile, merge_attempts
from harness.classroom.students import Clues, Download, Members, Student, is_mostly

BRIGHTSPACE = re.compile(
    # Some sites put the username before the name.
    r"(?P<id>\d+)-\d+ - (?:(?P<login>[a-z0-9._@-]+) (?=[^\sa-z]\S* [^\s-]))?(?P<name>[^/]+?) ?- "
    r"(?P<time>(?:(?! - )[^/])*\d{4}(?:(?! - )[^/])*)(?:/| - )(?P<file>.+)",
    re.DOTALL,
)
CLOCK = re.compile(r"(\d\d?)[_.]?(\d\d)(?=( [AP]M)?$)")  # a file's name cannot hold the colon
INDEX = "index.html"  # the students' comments


def fits(members: Members, clues: Clues) -> bool:
    return is_mostly(BRIGHTSPACE, members.keys() - {INDEX}, clues)


def read(members: Members, clues: Clues) -> Download:
    files, strays = [], []
    for path, member in members.items():
        if match := BRIGHTSPACE.fullmatch(path):
            name, number, login = match["name"], match["id"], match["login"] or ""
            sender = Student(name, number, login=login, account=f"brightspace {number}")
            time = read_date(CLOCK.sub(r"\1:\2", " ".join(match["time"].split())))
            files.append(SentFile(f"{name}_{number}", sender, time, match["file"], member))
        elif path != INDEX:
            strays.append(path)
    return Download(merge_attempts(files), strays)
