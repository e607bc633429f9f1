"""`harness list`, `show` and `start`."""

from pathlib import Path

import click

from harness.cli import options
from harness.errors import UsageError
from harness.report.text import paint, safe

COLOURS = {"easy": "green", "medium": "yellow", "hard": "red"}


@click.command("list")
@options.problems
@options.json
def list_problems(folders: tuple[Path, ...], as_json: bool) -> None:
    """List the problems, in learning order."""
    import msgspec

    from harness.spec.catalogue import Catalogue

    survey = Catalogue.here(folders).survey
    for why in survey.broken.values():
        click.echo(safe(why), err=True)
    if as_json:
        click.echo(msgspec.json.encode(survey.problems))
        return
    width = max((len(problem.id) for problem in survey.problems), default=0) + 2
    lines: list[str] = []
    track = None
    for problem in survey.problems:
        if problem.track != track:
            lines += [*[""][: len(lines)], paint(track := problem.track, bold=True)]
        difficulty = paint(problem.difficulty.ljust(8), COLOURS[problem.difficulty])
        lines.append(f"  {safe(problem.id).ljust(width)}{difficulty}{safe(problem.title)}")
    click.echo("\n".join(lines))


@click.command()
@click.argument("name", metavar="ID")
@options.problems
def show(name: str, folders: tuple[Path, ...]) -> None:
    """Show a problem's statement and examples."""
    from harness.report import statement
    from harness.spec.catalogue import Catalogue

    click.echo(statement.render(Catalogue.here(folders).load(name)))


@click.command()
@click.argument("name", metavar="ID")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@options.problems
def start(name: str, file: Path | None, folders: tuple[Path, ...]) -> None:
    """Write a starter file. It never overwrites one."""
    import shlex

    from harness.report.starter import starter_of
    from harness.spec.catalogue import Catalogue

    problem = Catalogue.here(folders).load(name)
    file = file or Path(f"{problem.base_id.replace('-', '_')}.py")
    text = starter_of(problem)
    try:
        with file.open("x", encoding="utf-8") as starter:
            starter.write(text)
    except FileExistsError:
        raise UsageError(f"{file} exists already, and was left as it is") from None
    except OSError as error:
        raise UsageError(f"cannot write {file}: {error.strerror}") from None
    click.echo(safe(f"Wrote {file}. Fill it in, then run: harness grade {shlex.quote(str(file))}"))
