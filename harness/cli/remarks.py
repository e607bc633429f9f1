"""Asides on standard error, which leave a command's output as it is."""

from typing import TYPE_CHECKING

import click

from harness.report.text import safe

if TYPE_CHECKING:
    from harness.service.grader import Grader


def remark(text: str) -> None:
    click.secho(safe(text), dim=True, err=True)


def announce_resident(grader: "Grader") -> None:
    """Say so if this command has started a process that will outlive it."""
    if grader.launcher.server and grader.launcher.server.started_resident:
        remark("Keeping torch loaded for ten minutes, for quick grades. `harness stop` ends it.")
