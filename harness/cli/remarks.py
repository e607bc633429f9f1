"""Asides on standard error, which leave a command's output as it is."""

import sys
from typing import TYPE_CHECKING

import click

from harness.report.text import safe

if TYPE_CHECKING:
    from harness.service.grader import Grader


def remark(text: str) -> None:
    click.secho(safe(text), dim=True, err=True)


def format_command(*words: object) -> str:
    """A `harness` command to suggest, with this one's options, quoted for this system's shell."""
    import shlex
    import subprocess

    given = click.get_current_context().params
    line = ["harness", *map(str, words)]
    for option, name in (("--problem", "names"), ("--problems", "folders")):
        line += [part for value in given.get(name, ()) for part in (option, str(value))]
    for option, usual in (("device", "cpu"), ("seed", 0)):
        line += [f"--{option}", str(given[option])] if given.get(option, usual) != usual else []
    return subprocess.list2cmdline(line) if sys.platform == "win32" else shlex.join(line)


def announce_resident(grader: "Grader") -> None:
    """Say so if this command has started a process that will outlive it."""
    if grader.launcher.server and grader.launcher.server.started_resident:
        remark("Keeping torch loaded for ten minutes, for quick grades. `harness stop` ends it.")
