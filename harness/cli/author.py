"""`harness new` and `harness schema`."""

from pathlib import Path

import click

from harness.cli import options
from harness.report.text import safe


@click.command()
@click.argument("name", metavar="ID")
@click.option("--from", "like", metavar="ID", help="Start from a copy of this problem.")
@click.option("--track", metavar="NAME", help="The subfolder, under which `list` shows it.")
@click.option(
    "--problems",
    "folder",
    type=options.NEW_FOLDER,
    help="Where to write it. By default, the project's.",
)
def new(name: str, like: str | None, track: str | None, folder: Path | None) -> None:
    """Write a new problem that already validates, for you to edit."""
    import os
    import shlex

    from harness.authoring.scaffold import new_problem

    for path in new_problem(name, folder, track, like):
        click.echo(safe(f"Wrote {os.path.relpath(path)}"))
    command = ["harness", "validate", *map(str, filter(None, [folder])), "--problem", name]
    click.echo(safe(f"Edit the problem, then run: {shlex.join(command)}"))


@click.command()
@click.option("--markdown", is_flag=True, help="Print it as a page to read.")
def schema(markdown: bool) -> None:
    """Print the problem format as a JSON Schema."""
    import json

    from harness.authoring.schema import json_schema, render_reference_page

    click.echo(
        render_reference_page().rstrip() if markdown else json.dumps(json_schema(), indent=1)
    )
