"""`harness export`."""

from pathlib import Path

import click

from harness.cli import options
from harness.report.text import safe


@click.command()
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write.",
)
@click.option("--problem", "problems", multiple=True, metavar="ID", help="By default, all of them.")
@options.problems
def export(out: Path, problems: tuple[str, ...], folders: tuple[Path, ...]) -> None:
    """Write a pack for students: pages, starters and tests, without the references."""
    from harness.authoring.pack import export_pack
    from harness.spec.catalogue import Catalogue
    from harness.web.site import build_site

    catalogue = Catalogue.here(folders)
    names = list(problems) or [summary.id for summary in catalogue.survey.problems]
    for notice in export_pack(catalogue, names, out):
        click.echo(safe(notice), err=True)
    build_site(catalogue, names, out / "pages")
    click.echo(f"Wrote {safe(str(out))}")
