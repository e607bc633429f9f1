"""`harness export`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from harness.cli import batch, options
from harness.errors import UsageError
from harness.report.text import safe

if TYPE_CHECKING:
    from harness.catalogue import Catalogue


@click.command()
@options.out
@options.problem("By default, your own.")
@batch.assignment
@options.problems
@click.option("--student", metavar="ID", help="The pack of this student's variants.")
@batch.roster
@click.option("--gradescope", is_flag=True, help="Write autograder.zip, which is not for students.")
@batch.unconfined
def export(
    out: Path,
    names: tuple[str, ...],
    yaml_file: Path | None,
    folders: tuple[Path, ...],
    student: str | None,
    roster_file: Path | None,
    gradescope: bool,
    allow_unconfined: bool,
) -> None:
    """Write a pack for students: pages, starters and cases, without the references.

    With --assignment and --roster, each student gets a folder with their own variants.
    """
    from harness.catalogue import Catalogue
    from harness.classroom.assignment import Assignment, read_due
    from harness.classroom.handouts import plan_packs
    from harness.classroom.intake.roster import read_roster
    from harness.classroom.platforms.gradescope_export import FILE_NAME, write_autograder
    from harness.packs.manifest import MANIFEST

    if gradescope and (student or not (yaml_file or names)):
        raise UsageError("--gradescope needs --assignment or --problem, and takes no --student")
    if allow_unconfined and not gradescope:
        raise UsageError("--allow-unconfined is for --gradescope")
    if not (yaml_file or gradescope):
        if student or roster_file:
            raise UsageError("a student's variants come from an assignment; give --assignment")
        catalogue = Catalogue.here(folders)
        own = set(catalogue.within(catalogue.folders))
        chosen = list(names) or [s.id for s in catalogue.survey.problems if s.id in own]
        _write_packs(catalogue, {out: chosen})
    else:
        roster = read_roster(roster_file, read_due(yaml_file)) if roster_file else None
        earlier = (MANIFEST, f"*/{MANIFEST}", FILE_NAME)
        exported = any(any(out.glob(pattern)) for pattern in earlier)
        in_use = f"{out} holds an earlier export" if exported else ""
        assignment = Assignment.load(yaml_file, names, folders, secret_in_use=in_use)
        batch.announce(assignment.notices)
        if gradescope:
            out = write_autograder(assignment, roster, out, confined=not allow_unconfined)
            batch.announce(["It holds the references and the course secret: keep it to staff."])
        else:
            _write_packs(assignment.catalogue, plan_packs(assignment, student, roster, out))
    click.echo(f"Wrote {safe(str(out))}")


def _write_packs(catalogue: "Catalogue", packs: dict[Path, list[str]]) -> None:
    """Write each folder's problems as a pack, with its pages."""
    from harness.authoring.pack_export import export_pack
    from harness.sandbox.launcher import wants_resident
    from harness.service.grader import Grader
    from harness.web.site import build_site

    notices = []
    with Grader(catalogue, resident=wants_resident()) as grader:
        for folder, names in packs.items():
            notices += export_pack(grader, names, folder)
            build_site(grader, names, folder / "pages", in_pack=True)
    batch.announce(list(dict.fromkeys(notices)))
