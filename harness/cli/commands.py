"""Finds a command, and runs it. Each command's module imports only click until then."""

import atexit
import gc
import importlib
import io
import os
import sys
from contextlib import suppress

import click

from harness.errors import HarnessError
from harness.report.text import safe

# Each command's module, in the order that `--help` lists them.
COMMANDS = {
    "grade": "grade",
    "run": "run",
    "list": "browse",
    "show": "browse",
    "start": "browse",
    "hint": "learn",
    "solution": "learn",
    "serve": "web",
    "site": "web",
    "new": "author",
    "validate": "validate",
    "schema": "author",
    "export": "export",
    "batch": "batch",
    "doctor": "system",
    "stop": "system",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        names = vars(importlib.import_module(f"harness.cli.{COMMANDS[cmd_name]}")).values()
        return next(c for c in names if isinstance(c, click.Command) and c.name == cmd_name)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="harness-grader")
def harness() -> None:
    """Grade PyTorch coding exercises."""


def main() -> None:
    """Runs the command, and then skips the interpreter's shutdown, which takes 6 ms or more."""
    status: object = None

    @atexit.register  # first, so that it runs after the other handlers
    def leave() -> None:
        if isinstance(status, int):
            with suppress(OSError, ValueError):  # the usual shutdown will report it
                for stream in filter(None, (sys.stdout, sys.stderr)):
                    stream.flush()
                os._exit(status)

    try:
        run()
    except SystemExit as ending:
        status = ending.code
        raise


def run(served: bool = False) -> None:
    """`served` is true in a fork of the command server."""
    # Commands are short, and most of their objects are modules: collecting those is wasted time.
    gc.set_threshold(100_000)
    # A thread that is to wake a worker should not wait 5 ms for one that imports or compares.
    sys.setswitchinterval(0.0005)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the host has no use for a thread pool
    os.environ["PYTHONSAFEPATH"] = "1"  # no child process imports from the current folder
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows would get a code page that has no ✓.
            encoding = None if "PYTHONIOENCODING" in os.environ else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        harness(color=False if os.environ.get("NO_COLOR") else None, obj={"served": served})
    except HarnessError as error:
        click.echo(f"harness: {safe(str(error))}", err=True)
        sys.exit(error.exit_status)
    except Exception:
        import traceback

        click.echo(safe(traceback.format_exc()), nl=False, err=True)
        click.echo("harness: this is a fault of the harness", err=True)
        sys.exit(HarnessError.exit_status)
