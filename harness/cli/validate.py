"""`harness validate`."""

import sys
import time
from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument("folder", required=False, type=options.FOLDER)
@click.option("--problem", "names", multiple=True, metavar="ID", help="Only this problem.")
@click.option("--seeds", type=click.IntRange(1), default=1, help="Repeat on this many seeds.")
def validate(folder: Path | None, names: tuple[str, ...], seeds: int) -> None:
    """Prove that problems are sound."""
    from harness.authoring.solutions import audit_solutions
    from harness.errors import ProblemError
    from harness.grading.grader import Grader
    from harness.runner.launch import Runner, resident_wanted
    from harness.spec.catalogue import Catalogue

    catalogue, failed = Catalogue.here(filter(None, [folder])), False
    with Runner(resident=resident_wanted()) as runner:
        for name in names or catalogue.files:
            for seed in range(seeds):
                try:
                    with Grader(runner, catalogue.load(name), seed=seed) as grader:
                        start = time.monotonic()
                        bank = grader.bank
                        built = time.monotonic()
                        audit = audit_solutions(grader)
                except ProblemError as error:
                    click.echo(f"✗ {name}\n{error}")
                    failed = True
                    break
                failed |= bool(audit.findings or bank.unsteady)
                click.echo(
                    f"{'✗' if audit.findings or bank.unsteady else '✓'} {name}, seed {seed}: "
                    f"{len(bank.entries)} cases of {sum(e.size for e in bank.entries):,} elements "
                    f"({built - start:.1f} s to build), {bank.ties} ties and "
                    f"{bank.unsteady} unsteady dropped; right solutions use {audit.most_used:.2g} "
                    f"of the allowance, mistakes {audit.least_excess:.3g} or more"
                )
                for finding in audit.findings:
                    click.echo(finding)
    sys.exit(failed)
