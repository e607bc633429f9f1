"""`harness grade`."""

import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from harness.cli import options
from harness.cli.keep_warm import announce_resident, start_command_server
from harness.cli.remarks import format_command, remark
from harness.errors import ProblemError, UsageError
from harness.report.text import safe

if TYPE_CHECKING:
    from harness.grading.result import Result

STDIN = Path("-")


@click.command()
@click.argument("files", nargs=-1, required=True, type=options.AnswerPath(allow_dash=True))
@options.problem("Grade as this problem.")
@options.problems
@options.device()
@options.seed
@options.timed
@options.json
@click.option("--watch", is_flag=True, help="Grade again on every save, until Ctrl-C.")
def grade(
    files: tuple[Path, ...],
    names: tuple[str, ...],
    folders: tuple[Path, ...],
    device: str,
    seed: int,
    timed: bool,
    as_json: bool,
    watch: bool,
) -> None:
    """Grade .py files, notebooks and folders of them. `-` is source on standard input.

    Exits 0 if all pass, 1 if one falls short, 2 for a wrong call or a faulty problem, and 3 for a
    fault of the harness.
    """
    from harness.catalogue import Catalogue
    from harness.service.grader import Grader

    if watch and not all(file.is_file() for file in files):
        raise UsageError("--watch takes files only")
    with Grader.for_own_work(folders, device=device, seed=seed) as grader:
        grader.launcher.start()
        # Imported only now, while the fork server loads torch.
        import msgspec

        from harness import progress
        from harness.report import terminal
        from harness.submission.assembling import MAX_SOURCE_BYTES

        announce_resident(grader)
        start_command_server(grader)
        status = dict.fromkeys(files, 1)

        def report(due: Sequence[Path], grader: Grader) -> "list[Result]":
            results = []
            for file in due:
                code = sys.stdin.buffer.read(MAX_SOURCE_BYTES + 1) if file == STDIN else file
                graded = grader.grade_each(code, names, timed=timed)
                progress.record(graded)
                status[file] = 0 if all(result.passed for result in graded) else 1
                for result in graded:
                    results.append(result)
                    if not as_json:
                        text = terminal.render(result, name_file=len(files) > 1)
                        click.echo(f"\n{text}" if len(results) > 1 else text)
            if as_json:
                click.echo(msgspec.json.encode({"version": 1, "results": results}))
            return results

        if not watch:
            first, *others = report(files, grader)
            shows_call = first.failure and first.failure.call and not (others or as_json)
            if shows_call and files[0] != STDIN and sys.stdout.isatty():
                command = format_command("run", files[0], "--failing")
                remark(f"\nTo see that call's whole result, beside the reference's: {command}")
            sys.exit(max(status.values()))

        from harness.cli.watching import watch_saves

        for name in names:  # no save can mend a wrong id
            grader.catalogue.load(name)
        with suppress(KeyboardInterrupt):
            for due in watch_saves(files, grader.catalogue.may_import):
                for file in due:
                    try:
                        with grader.reopen(Catalogue.here(folders)) as fresh:
                            report([file], fresh)
                    except (UsageError, ProblemError) as error:
                        click.echo(f"harness: {safe(str(error))}", err=True)
                        status[file] = error.exit_status
                remark(f"\n── {time.strftime('%X')} · watching for a save · Ctrl-C stops ──\n")
        sys.exit(max(status.values()))
