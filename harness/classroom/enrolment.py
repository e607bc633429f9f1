"""Gives each student one submission, and the roster's name for them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from harness.classroom.students import HandIn, Student, normal, spellings


@dataclass
class Enrolment:
    hand_ins: list[HandIn]
    missing: list[Student]  # on the roster, with no submission
    remarks: dict[Student, str] = field(default_factory=dict)  # for the instructor
    replaced: list[str] = field(default_factory=list)  # submissions that count for nobody


def enrol(hand_ins: list[HandIn], roster: list[Student] | None) -> Enrolment:
    senders = list(dict.fromkeys(student for hand_in in hand_ins for student in hand_in.students))
    listed, remarks = _matched(senders, roster) if roster else ({}, {})
    # Not by id alone: on Gradescope, students type their own.
    latest: dict[Student, tuple[Student, HandIn]] = {}
    for hand_in in hand_ins:
        for sender in hand_in.students:
            who = listed.get(sender, sender)
            if who in latest and (earlier := latest[who][1]) is not hand_in:
                hand_in.notes.append(f"This submission counts, not {earlier.name}.")
            latest[who] = sender, hand_in
    enrolment = Enrolment([], [student for student in roster or [] if student not in latest])
    for hand_in in hand_ins:
        hand_in.variant_key = min(listed.get(s, s).variant_key for s in hand_in.students)
        students = []
        for sender in dict.fromkeys(hand_in.students):
            who = listed.get(sender, sender)
            student = replace(
                who, canvas_id=sender.canvas_id or who.canvas_id, email=who.email or sender.email
            )
            if latest[who][0] == sender and latest[who][1] is hand_in:
                students.append(student)
                if sender in remarks:
                    enrolment.remarks[student] = remarks[sender]
        hand_in.students = students
        if students:
            enrolment.hand_ins.append(hand_in)
        else:
            enrolment.replaced.append(hand_in.name)
    return enrolment


def _matched(
    senders: list[Student], roster: list[Student]
) -> tuple[dict[Student, Student], dict[Student, str]]:
    """Each sender's row of the roster. A mark or a name that fits two people matches neither."""
    by_mark: dict[str, set[Student]] = defaultdict(set)
    for student in roster:
        for mark in _marks_of_row(student):
            by_mark[mark].add(student)
    listed = {}
    for sender in senders:
        rows = next((by_mark[m] for m in _marks_of_sender(sender) if len(by_mark[m]) == 1), None)
        if rows:
            (listed[sender],) = rows
    by_name: dict[str, set[Student]] = defaultdict(set)
    for student in set(roster) - set(listed.values()):
        for spelling in spellings(student.name):
            by_name[spelling].add(student)
    namesakes = {
        sender: {
            row
            for spelling in spellings(sender.name)
            for row in by_name[spelling]
            if not (row.canvas_id and sender.canvas_id)  # or their ids would have matched
        }
        for sender in senders
        if sender not in listed
    }
    claims = Counter(row for rows in namesakes.values() for row in rows)
    remarks = {}
    for sender, rows in namesakes.items():
        if len(rows) == 1 and all(claims[row] == 1 for row in rows):
            (listed[sender],) = rows
            remarks[sender] = "Matched to the roster by name."
        elif rows:
            remarks[sender] = "Not matched to the roster: several students have this name."
        else:
            remarks[sender] = "Not on the roster."
    return listed, remarks


def _marks_of_row(student: Student) -> Iterator[str]:
    mailbox = student.email.partition("@")[0]
    marks = (student.id, student.sis_id, student.email, student.login, mailbox)
    yield from map(normal, filter(None, marks))
    yield f"participant {student.participant}"
    yield f"canvas {normal(student.canvas_id or student.id)}"


def _marks_of_sender(student: Student) -> list[str]:
    if student.participant:
        return [f"participant {student.participant}"]
    if student.canvas_id:
        return [f"canvas {normal(student.canvas_id)}"]
    return [normal(mark) for mark in (student.email, student.id) if mark]
