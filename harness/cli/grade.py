"""`harness grade`."""

import sys
from pathlib import Path

import click

from harness.cli import options


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--problem", "problems", multiple=True, metavar="ID", help="Grade as this problem.")
@options.problems
@options.device
@options.seed
@options.json
def grade(
    files: tuple[Path, ...],
    problems: tuple[str, ...],
    folders: tuple[Path, ...],
    device: str,
    seed: int,
    as_json: bool,
) -> None:
    """Grade .py files and notebooks.

    Exits 0 if all pass, 1 if one falls short, 2 for a wrong call or a faulty problem, and 3 for a
    fault of the harness.
    """
    from harness.runner.launch import Runner, resident_wanted
    from harness.spec.catalogue import Catalogue

    catalogue = Catalogue.here(folders)
    with Runner(resident=resident_wanted(), private=catalogue.private) as runner:
        # Imported only now, while the fork server loads torch.
        import msgspec

        from harness.grading.desk import Desk
        from harness.grading.result import Result
        from harness.report import terminal

        if runner.link and runner.link.started_resident:
            notice = (
                "Keeping torch loaded for ten minutes, for quick grades. `harness stop` ends it."
            )
            click.secho(notice, dim=True, err=True)
        results: list[Result] = []
        with Desk(runner, catalogue, seed=seed, device=device) as desk:
            for file in files:
                for result in desk.grade_file(file, problems):
                    if not as_json:
                        text = terminal.render(result, name_file=len(files) > 1)
                        click.echo(f"\n{text}" if results else text)
                    results.append(result)
    if as_json:
        click.echo(msgspec.json.encode({"version": 1, "results": results}))
    sys.exit(0 if all(result.passed for result in results) else 1)
