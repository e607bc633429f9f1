"""`harness hint` and `harness solution`."""

from pathlib import Path

import click

from harness.cli import options
from harness.errors import UsageError
from harness.report.text import format_section, safe


@click.command()
@click.argument("name", metavar="ID")
@click.argument("number", required=False, type=click.IntRange(min=1))
@options.problems
def hint(name: str, number: int | None, folders: tuple[Path, ...]) -> None:
    """Give the next hint, or the one with this number."""
    from harness import progress
    from harness.catalogue import Catalogue
    from harness.report.statement import format_prose

    problem = Catalogue.here(folders).load(name)
    hints = problem.spec.hints
    if number and number > len(hints):
        raise UsageError(f"{problem.id} has no hint {number}; it has {len(hints)}")
    number = number or progress.Progress().hints_seen(problem.id) + 1
    spent = number > len(hints)
    for each, text in enumerate(hints, 1):
        if spent or each == number:
            click.echo(format_section(f"Hint {each} of {len(hints)}", format_prose(text)))
    if spent:
        lead = "\nThere are no more hints." if hints else "This problem has no hints."
        answer = f" `harness solution {problem.id}` shows the answer."
        click.echo(safe(lead + answer * bool(problem.reference_file)))
    else:
        progress.record_hint(problem.id, number)


@click.command()
@click.argument("name", metavar="ID")
@options.problems
def solution(name: str, folders: tuple[Path, ...]) -> None:
    """Show the reference solution."""
    from harness.catalogue import Catalogue
    from harness.spec.reference import extract_solution

    problem = Catalogue.here(folders).load(name)
    if not problem.reference_file:
        raise UsageError(f"{problem.id} comes from a course's pack, which holds no solutions")
    click.echo(safe(extract_solution(problem)), nl=False)
