"""Blackboard: `<title>_<username>_attempt_<time>_<file>`, beside a receipt for each attempt."""

import re
from contextlib import suppress
from dataclasses import replace

from harness.classroom.dates import read_date
from harness.classroom.platforms.attempts import SentFile, merge_attempts
from harness.classroom.students import Clues, Download, Members, Student, is_mostly
from harness.submission.archive import Member, Refused

BLACKBOARD = re.compile(
    r"(?P<head>[^/]+?_[^/]+?)_[^\W\d_]+_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d)"
    r"(?:\.txt|_(?P<file>.+))",
    re.DOTALL,
)
SENDER = re.compile(r"[^:\n]+: *(?P<name>.+) \((?P<login>[^()]+)\)")  # a receipt's first line
MAX_LINE = 300


def fits(members: Members, clues: Clues) -> bool:
    return is_mostly(BLACKBOARD, members, clues)


def read(members: Members, clues: Clues) -> Download:
    matches = list(filter(None, map(BLACKBOARD.fullmatch, members)))
    receipts = {match["head"]: members[match.string] for match in matches if not match["file"]}
    heads = {match["head"] for match in matches}
    senders = {head: _find_sender(head, receipts.get(head)) for head in heads}
    files = (
        SentFile(
            senders[match["head"]].id,
            senders[match["head"]],
            read_date(f"{match['day']} {match['time'].replace('-', ':')}"),
            match["file"],
            members[match.string] if match["file"] else None,
        )
        for match in matches
    )
    return Download(merge_attempts(files), [p for p in members if not BLACKBOARD.fullmatch(p)])


def _find_sender(head: str, receipt: Member | None) -> Student:
    """Both the title and the username may hold underscores, so the receipt's word is taken."""
    name = login = head.rpartition("_")[2]
    if receipt and not receipt.refusal:
        with suppress(Refused):
            line = replace(receipt, size=MAX_LINE).read().decode(errors="replace")
            if (found := SENDER.match(line)) and head.endswith(f"_{found['login']}"):
                name, login = found["name"], found["login"]
    return Student(name, login, login=login, account=f"blackboard {login}")
