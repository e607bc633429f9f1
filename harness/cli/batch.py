"""`harness batch`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from harness.classroom.platforms import PLATFORMS
from harness.cli import options
from harness.errors import HarnessError, ProblemError
from harness.report.text import indent, paint, pluralise, safe

if TYPE_CHECKING:
    from harness.classroom.gradebook.report import BatchSummary

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
INTERRUPTED = 130
MAX_CHANGES = 10

assignment = click.option(
    "--assignment", "yaml_file", type=FILE, help="A YAML file of problems, points and variants."
)
roster = click.option("--roster", "roster_file", type=FILE, help="The class list, as CSV.")
unconfined = click.option(
    "--allow-unconfined",
    is_flag=True,
    help="Where students' code cannot be confined, run it anyway, with all your rights.",
)


@click.command()
@click.argument(
    "source",
    metavar="[FOLDER_OR_ZIP]",
    required=False,
    type=click.Path(exists=True, path_type=Path),
)
@options.out
@options.problem("Worth one point.")
@assignment
@roster
@options.problems
@click.option(
    "--layout",
    type=click.Choice(["plain", *sorted(PLATFORMS)]),
    help="How the files are named. By default, it is told from the names.",
)
@click.option("--zero-missing", is_flag=True, help="Give 0 to students who handed in nothing.")
@click.option(
    "--unavailable",
    multiple=True,
    metavar="PACKAGE",
    help="Importing this absent package is the student's error.",
)
@click.option(
    "--supersede", is_flag=True, help="Count this download even where --out holds newer work."
)
@click.option("--replace", is_flag=True, help="Set aside the work that --out holds.")
@options.device("cuda spreads over the visible GPUs.", meta=False)
@click.option(
    "--jobs", type=click.IntRange(min=1), help="How many at once. By default, one a core."
)
@options.timed
@click.option("--cluster", metavar="ADDRESS", help="Grade on this Dask scheduler's workers.")
@unconfined
def batch(
    names: tuple[str, ...],
    yaml_file: Path | None,
    roster_file: Path | None,
    folders: tuple[Path, ...],
    **rest: Any,
) -> None:
    """Grade a class: a folder, or a course platform's download.

    Writes a gradebook, a class report, a feedback page for each student, and the files that the
    platform takes back. A further download into the same --out adds to the class. With no download,
    it brings --out up to date with the problems and with adjustments.csv. It regrades only what has
    changed, and resumes if it was stopped. Exits 0 once every submission has a result, 2 for a
    wrong call or a faulty problem, and 3 for a fault of the harness or its set-up.
    """
    from harness.classroom.assignment import Assignment, read_due
    from harness.classroom.batch import BatchOptions, open_batch
    from harness.classroom.dispatch import RESUME
    from harness.classroom.gradebook.journal import holds_results
    from harness.classroom.intake.roster import read_roster

    roster = read_roster(roster_file, read_due(yaml_file)) if roster_file else None
    settings = BatchOptions(roster=roster, **rest)
    out = settings.out
    in_use = f"{out} was graded with one" if holds_results(out) and not settings.replace else ""
    homework = Assignment.load(yaml_file, names, folders, settings.source, in_use)
    announce(homework.notices)
    try:
        with open_batch(homework, settings) as work:
            count = len(work.uploads)
            layout = f" ({work.arrivals.download.layout} layout)" if settings.source else ""
            label = f"Grading {pluralise(count, 'submission')}{layout}"
            with click.progressbar(
                length=count, label=label, show_pos=True, width=0, file=sys.stderr
            ) as bar:
                summary = work.run(lambda: bar.update(1))
    except KeyboardInterrupt:
        click.echo(f"Stopped. {RESUME}", err=True)
        sys.exit(INTERRUPTED)
    _report(summary)
    kept = len(work.enrolment.uploads) - work.graded
    click.echo(f"Graded {work.graded:,} now; kept {kept:,} as before.")
    written = dict.fromkeys("".join(name.partition("/")[:2]) for name in work.outputs.written)
    click.echo(f"Wrote {', '.join(sorted(written))} in {safe(str(out))}")
    if summary.faults:
        ours = any(fault.whose == "harness" for fault, _ in summary.faults)
        sys.exit((HarnessError if ours else ProblemError).exit_status)


def announce(notices: list[str]) -> None:
    for notice in notices:
        click.echo(paint(notice, "yellow"), err=True)


def _report(summary: "BatchSummary") -> None:
    for fault, count in summary.faults[:5]:
        title = f"A fault of the {fault.whose} left {count} without a result for {fault.problem}:"
        click.echo(f"{paint(title, 'red')}\n{indent(safe(fault.message), 2)}", err=True)
    for doubt in summary.doubts:
        click.echo(paint(doubt, "red"))
    announce(summary.notices)
    rows = summary.rows
    graded = [row for row in rows if row.status == "graded"]
    passed = sum({cell.verdict for cell in row.cells.values()} == {"pass"} for row in graded)
    statuses = [row.status for row in rows]
    counts = {
        "passed everything": passed,
        "fell short": len(graded) - passed,
        "with no submission": statuses.count("missing"),
        "excused": statuses.count("excused"),
        "left without a grade": statuses.count("fault") + statuses.count("unresolved"),
    }
    parts = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    click.echo(f"{pluralise(len(rows), 'student')}: {parts}.")
    if summary.changes:
        click.echo(f"{pluralise(len(summary.changes), 'grade')} changed (see changes.csv):")
    for change in summary.changes[:MAX_CHANGES]:
        grades = f"{change.before} to {change.after}" if change.before else change.after
        click.echo(safe(f"  {change.student}: {grades or 'none'}. {change.why}"))
    if more := summary.changes[MAX_CHANGES:]:
        click.echo(f"  and {len(more):,} more")
    if summary.cases:
        strong = sum(case.finding.is_strong for case in summary.cases)
        weak = len(summary.cases) - strong
        click.echo(f"Signs of copied work: {strong:,} strong, {weak:,} weak (see similar.csv).")
