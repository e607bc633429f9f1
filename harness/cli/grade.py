"""`harness grade`."""

import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import click

from harness.cli import options
from harness.errors import ProblemError, UsageError
from harness.report.text import safe


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--problem", "problems", multiple=True, metavar="ID", help="Grade as this problem.")
@options.problems
@options.device
@options.seed
@options.json
@click.option("--watch", is_flag=True, help="Grade again on every save, until Ctrl-C.")
def grade(
    files: tuple[Path, ...],
    problems: tuple[str, ...],
    folders: tuple[Path, ...],
    device: str,
    seed: int,
    as_json: bool,
    watch: bool,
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

        from harness import progress
        from harness.grading.desk import Desk
        from harness.grading.result import Result
        from harness.report import terminal

        if runner.link and runner.link.started_resident:
            _aside(
                "Keeping torch loaded for ten minutes, for quick grades. `harness stop` ends it."
            )
        status = dict.fromkeys(files, 1)

        def report(due: Sequence[Path], catalogue: Catalogue) -> None:
            results: list[Result] = []
            with Desk(runner, catalogue, seed=seed, device=device) as desk:
                for file in due:
                    graded = desk.grade_file(file, problems)
                    progress.record(graded)
                    status[file] = 0 if all(result.passed for result in graded) else 1
                    for result in graded:
                        if not as_json:
                            text = terminal.render(result, name_file=len(files) > 1)
                            click.echo(f"\n{text}" if results else text)
                        results.append(result)
            if as_json:
                click.echo(msgspec.json.encode({"version": 1, "results": results}))

        if not watch:
            report(files, catalogue)
            sys.exit(max(status.values()))

        from harness.cli.watching import saves

        for name in problems:  # no save can mend a wrong id
            catalogue.load(name)
        with suppress(KeyboardInterrupt):
            for due in saves(files, catalogue.may_import):
                for file in due:
                    try:
                        report([file], Catalogue.here(folders))
                    except (UsageError, ProblemError) as error:
                        click.echo(f"harness: {safe(str(error))}", err=True)
                        status[file] = error.exit_status
                _aside(f"\n── {time.strftime('%X')} · watching for a save · Ctrl-C stops ──\n")
        sys.exit(max(status.values()))


def _aside(text: str) -> None:
    click.secho(text, dim=True, err=True)
