"""Asides on standard error, which leave a command's output as it is."""

import sys

import click

from harness.report.text import safe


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
