"""Gives each student one submission, and notes wherever it is not certain whose work is whose."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from harness.classroom.intake.matching import (
    Match,
    are_two_accounts,
    choose_ids,
    count_shared_words,
    is_same_name,
    match_roster,
)
from harness.classroom.intake.roster import Roster
from harness.classroom.intake.versions import choose_latest, note_outdated
from harness.classroom.students import Student, Upload, join_names, normalise_id

GROUP_WORK = (
    "The download seems to be of group work, and names only one member of each group. "
    "Give a roster whose Group column lists the members."
)


@dataclass
class Enrolment:
    uploads: list[Upload] = field(default_factory=list)
    missing: list[Student] = field(default_factory=list)  # on the roster, with no submission
    doubts: dict[Student, str] = field(default_factory=dict)  # who can get no grade, and why
    unmatched: list[Student] = field(default_factory=list)  # senders not found on the roster
    replaced: list[str] = field(default_factory=list)  # submissions that count for nobody

    @property
    def students(self) -> list[Student]:
        return [student for upload in self.uploads for student in upload.students] + self.missing


@dataclass
class Claim:
    """A claim that an upload is this student's work."""

    upload: Upload
    sender: Student
    match: Match
    student: Student


def enrol(uploads: list[Upload], roster: Roster | None) -> Enrolment:
    """Sets each submission's students and variant key."""
    # One account's latest submission counts, whatever name or id was typed with it.
    sent: dict[Student | str, list[Upload]] = defaultdict(list)
    for upload in uploads:
        for sender in upload.students:
            sent[sender.account or sender].append(upload)
    latest = {account: choose_latest(versions) for account, versions in sent.items()}
    senders = list(dict.fromkeys(s for upload in uploads for s in upload.students))
    rows = choose_ids(roster, senders) if roster else []
    matches = match_roster(senders, rows) if rows else {s: Match([s], s.remark) for s in senders}
    listed, enrolment = set(rows), Enrolment()

    def identify(student: Student) -> Student | str:
        """Students who are not on the roster count as one person if their ids are equal."""
        return student if student in listed else normalise_id(student.id)

    claims: dict[Student | str, list[Claim]] = defaultdict(list)
    suspected: dict[Student | str, list[Claim]] = defaultdict(list)
    for upload in uploads:
        owners = [row for s in upload.students for row in matches[s].rows or [s]]
        upload.variant_key = min(owner.variant_key for owner in owners)
        for sender in dict.fromkeys(upload.students):
            match, last = matches[sender], latest[sender.account or sender]
            if last is not upload:
                _displace(last, upload)
                continue
            for row in match.rows or [sender]:
                claim = Claim(upload, sender, match, _merge(row, sender, match))
                claims[identify(row) if match.rows else row].append(claim)
            for row in match.suspects:
                suspected[row].append(claim)
            if not match.rows:
                enrolment.unmatched.append(sender)
        upload.students = []

    placed = set()
    for key, rivals in claims.items():
        # An id that was typed wrongly puts its real owner's grade in doubt too.
        mistyped = [claim for claim in suspected[key] if claim.match.mistaken_for == key]
        if _settle(rivals, mistyped, enrolment):
            placed.add(key)
    enrolment.missing = [row for row in rows if row not in placed]
    # Canvas names a group's files after the group, and gives them one member's id.
    from_canvas = [s for s in senders if s.canvas_id and matches[s].rows and not s.roster_line]
    renamed = [s for s in from_canvas if not count_shared_words(s, matches[s].rows[0])]
    is_group_work = len(renamed) > len(from_canvas) / 2
    for sender in renamed:
        if not matches[sender].team:  # Canvas would show that member's page to the whole group
            latest[sender.account or sender].reply = ""
    for row in enrolment.missing:
        if rivals := claims[row] or suspected[row]:
            enrolment.doubts[row] = f"Their work may be {_name_submissions(rivals)}."
        elif is_group_work:
            enrolment.doubts[row] = GROUP_WORK
    enrolment.uploads = [upload for upload in uploads if upload.students]
    enrolment.replaced = [upload.name for upload in uploads if not upload.students]
    return enrolment


def _merge(row: Student, sender: Student, match: Match) -> Student:
    """The roster's student, with what only the download knows about them."""
    if match.team:
        return replace(row, remark=match.remark)
    return replace(
        row,
        canvas_id=sender.canvas_id or row.canvas_id,
        email=row.email or sender.email,
        account=sender.account,
        remark=match.remark,
    )


def _settle(claims: list[Claim], mistyped: list[Claim], enrolment: Enrolment) -> bool:
    """Decide between the submissions that are all said to be one student's.

    Returns whether one of them is now listed under that student.
    """
    latest = choose_latest(claim.upload for claim in claims)
    *earlier, last = sorted(claims, key=lambda claim: claim.upload is latest)
    if not mistyped and all(_replaces(last, claim) for claim in earlier):
        for claim in earlier:
            _displace(last.upload, claim.upload)
            canvas_id = last.student.canvas_id or claim.student.canvas_id
            last.student = replace(last.student, canvas_id=canvas_id)
        last.upload.students.append(last.student)
        if not last.match.rows and not last.sender.canvas_id:  # Canvas needs no roster
            enrolment.doubts[last.student] = last.match.remark
        return True
    doubt = f"The id {last.student.id} is claimed by {_name_submissions(claims + mistyped)}."
    named = [c for c in claims if c.match.team or is_same_name(c.sender, c.student)]
    for claim in claims:
        student = claim.student if named == [claim] else claim.sender
        if student not in claim.upload.students:  # a team may be in doubt for several members
            claim.upload.students.append(student)
        enrolment.doubts[student] = doubt
    return len(named) == 1


def _displace(latest: Upload, outdated: Upload) -> None:
    latest.displaced.append(outdated.name)
    latest.notes.append(f"This submission counts, not {outdated.name}.")
    note_outdated(latest, outdated)


def _replaces(later: Claim, earlier: Claim) -> bool:
    """Work from another download is a resubmission, unless another account sent it."""
    return later.upload is earlier.upload or (
        earlier.upload.arrival[1] != later.upload.arrival[1]
        and not are_two_accounts(later.sender, earlier.sender)
    )


def _name_submissions(claims: list[Claim]) -> str:
    return join_names([f"{claim.upload.name} ({claim.sender.name})" for claim in claims])
