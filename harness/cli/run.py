"""`harness run`."""

import sys
from pathlib import Path

import click

from harness.cli import options
from harness.cli.keep_warm import announce_resident, start_command_server
from harness.errors import UsageError


@click.command()
@click.argument("file", type=options.AnswerPath())
@click.argument("words", metavar="[CALL]", nargs=-1)
@click.option("--example", type=click.IntRange(min=1), metavar="N", help="Run this example.")
@click.option("--failing", is_flag=True, help="Grade first, and run the smallest failing call.")
@click.option("--problem", "name", metavar="ID", help="Run it as this problem.")
@options.problems
@options.device()
@options.seed
def run(
    file: Path,
    words: tuple[str, ...],
    example: int | None,
    failing: bool,
    name: str | None,
    folders: tuple[Path, ...],
    device: str,
    seed: int,
) -> None:
    """Try a call on your code, beside the reference. Nothing is scored.

    CALL is Python that runs after FILE; `-` reads it from standard input. By default it is the
    problem's first example. Exits 1 if your code raises, or differs from the reference.
    """
    from harness.service.grader import Grader

    if len(words) > 1:  # Command Prompt takes single quotes for part of the text
        raise UsageError('put the whole call in double quotes: "f(torch.ones(2), 3)"')
    call = words[0] if words else None
    if (call is not None) + bool(example) + failing > 1:
        raise UsageError("give only one of a call, --example and --failing")
    if call == "-":
        from harness.cases.scratch import MAX_CALL_CHARACTERS

        with click.open_file("-", encoding="utf-8-sig", errors="replace") as stream:
            call = stream.read(MAX_CALL_CHARACTERS + 1)
    with Grader.for_own_work(folders, device=device, seed=seed) as grader:
        grader.launcher.start()
        from harness.report import terminal

        announce_resident(grader)
        start_command_server(grader)
        if failing:
            result = grader.grade(file, name)
            if not (result.failure and result.failure.call):
                click.echo(f"{terminal.render(result)}\n\nThere is no failing call to run.")
                sys.exit(0 if result.passed else 1)
            name, call = result.problem, result.failure.call
        trial = grader.run(file, example or 1 if call is None else call, name)
    click.echo(terminal.render_trial(trial))
    sys.exit(0 if trial.went_well else 1)
