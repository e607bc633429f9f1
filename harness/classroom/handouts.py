"""Which variants go into whose pack."""

from collections.abc import Callable
from pathlib import Path

from harness.classroom.assignment import Assignment
from harness.classroom.intake.enrolment import enrol
from harness.classroom.intake.roster import Roster
from harness.classroom.students import Student, Upload, file_names
from harness.errors import UsageError

WritePack = Callable[[list[str], Path], list[str]]  # returns notices


def hand_out(
    assignment: Assignment,
    student: str | None,
    roster: Roster | None,
    out: Path,
    write_pack: WritePack,
) -> list[str]:
    """One student's pack in `out`, or a folder in it for everyone on the roster."""
    if assignment.secret_file.resolve().is_relative_to(out.resolve()):
        raise UsageError(f"{out} holds the course secret, so students must not get it")
    if student:
        enrolment = enrol([Upload(student, [Student(student, student)])], roster)
        if enrolment.unmatched:
            raise UsageError(f"`{student}` fits nobody on the roster, or more than one")
        keys = {out: enrolment.uploads[0].variant_key}
    elif roster:
        keys = {out / name: who.variant_key for who, name in file_names(roster.students).items()}
    elif any(item.variants for item in assignment.items.values()):
        raise UsageError("each student has their own variants; give --student ID or --roster")
    else:
        keys = {out: ""}
    notices = [
        notice
        for folder, key in keys.items()
        for notice in write_pack([assignment.variant(n, key) for n in assignment.items], folder)
    ]
    return list(dict.fromkeys(notices))
