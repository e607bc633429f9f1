"""`harness validate`."""

import sys
from pathlib import Path
from typing import Any

import click

from harness.cli import options
from harness.errors import UsageError
from harness.report.text import safe


@click.command()
@click.argument("folder", metavar="[DIR]", required=False, type=options.FOLDER)
@options.problem("Only this problem.")
@options.problems
@click.option(
    "--seeds", type=click.IntRange(1), default=1, help="Try solutions on this many seeds."
)
@click.option("--mutants/--no-mutants", default=True, help="Whether to mutate the references.")
@click.option("--naming/--no-naming", default=True, help="Whether further seeds check diagnoses.")
@click.option("--jobs", type=click.IntRange(1), help="Problems at a time.  [default: one a core]")
@options.json
def validate(
    folder: Path | None,
    names: tuple[str, ...],
    folders: tuple[Path, ...],
    jobs: int | None,
    as_json: bool,
    **checks: Any,
) -> None:
    """Prove that problems are sound.

    Takes those in DIR, or else the project's own, or else the bundled ones. Exits 1 on a finding.
    """
    import msgspec

    from harness.authoring import summary
    from harness.authoring.validation import ValidationOptions, validate_all
    from harness.internals import triton
    from harness.sandbox.interpreter import count_cores
    from harness.service.grader import Grader

    jobs = jobs or min(count_cores(), 8)
    grader = Grader.for_own_work([*filter(None, [folder]), *folders], jobs=jobs)
    catalogue = click.get_current_context().with_resource(grader).catalogue
    if catalogue.packs:
        raise UsageError("a pack has no references to validate; run this in the course's folder")
    for name in names:
        catalogue.require(name)
    searched = [folder] if folder else catalogue.folders
    if not (chosen := list(dict.fromkeys(names)) or catalogue.within(searched)):
        raise UsageError(
            f"{folder or 'this project'} holds no problems; `harness new ID` makes one"
        )
    if not (names or searched or triton.is_installed()):  # the bundled track is an extra
        chosen = [name for name in chosen if not catalogue.load(name).is_triton]
        click.echo(
            f"The problems that need Triton are left out: {triton.explain_absence()}", err=True
        )
    reports = []

    def show_progress(text: str) -> None:
        if sys.stderr.isatty():
            click.echo(f"\r{text:<40}\r", nl=False, err=True)

    show_progress(f"Validating: 0 of {len(chosen)} done")
    for report in validate_all(grader, chosen, ValidationOptions(**checks)):
        reports.append(report)
        show_progress("")
        if not as_json:
            click.echo(summary.render(report) + "\n" * (not report.sound))
        show_progress(f"Validating: {len(reports)} of {len(chosen)} done")
    show_progress("")
    reports.sort(key=lambda report: chosen.index(report.problem))
    unsound = [report.problem for report in reports if not report.sound]
    if as_json:
        click.echo(msgspec.json.encode({"version": 1, "problems": reports}))
    elif len(reports) > 1:
        tally = f"\n{len(reports) - len(unsound)} of {len(reports)} problems are sound."
        click.echo(safe(f"{tally} Findings in: {', '.join(unsound)}" if unsound else tally))
    sys.exit(1 if unsound else 0)
