"""Which variants go into whose pack."""

from pathlib import Path

from harness.classroom.assignment import Assignment
from harness.classroom.intake.enrolment import enrol
from harness.classroom.intake.roster import Roster
from harness.classroom.students import Student, Upload, make_file_names
from harness.errors import UsageError


def plan_packs(
    assignment: Assignment, student: str | None, roster: Roster | None, out: Path
) -> dict[Path, list[str]]:
    """The problems for each pack's folder: `out` itself, or one in it for each student."""
    if assignment.secret_file.resolve().is_relative_to(out.resolve()):
        raise UsageError(f"{out} holds the course secret, so students must not get it")
    if student:
        enrolment = enrol([Upload(student, [Student(student, student)])], roster)
        if enrolment.unmatched:
            raise UsageError(f"`{student}` fits nobody on the roster, or more than one")
        keys = {out: enrolment.uploads[0].variant_key}
    elif roster:
        names = make_file_names(roster.students)
        keys = {out / name: who.variant_key for who, name in names.items()}
    elif any(item.variants for item in assignment.items.values()):
        raise UsageError("each student has their own variants; give --student ID or --roster")
    else:
        keys = {out: ""}
    return {
        folder: [assignment.variant(name, key) for name in assignment.items]
        for folder, key in keys.items()
    }
