"""What a command leaves running for the next one."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from harness.cli.remarks import remark

if TYPE_CHECKING:
    from harness.service.grader import Grader


def announce_resident(grader: "Grader") -> None:
    """Say so if this command has started a process that will outlive it."""
    if grader.launcher.server and grader.launcher.server.started_resident:
        remark("Keeping torch loaded for ten minutes, for quick grades. `harness stop` ends it.")


def start_command_server(grader: "Grader") -> None:
    """Start one if the fork server is a resident, and a command like this one could use it."""
    launcher = grader.launcher
    if click.get_current_context().obj["served"] or not (launcher.resident and launcher.forks):
        return
    from harness.cli.command_client import locate_server, select_variables
    from harness.protocol.resident_socket import dial
    from harness.sandbox import interpreter

    if not (address := locate_server()):
        return
    if line := dial(address):
        line.close()
        return
    variables = select_variables() | {"OPENBLAS_NUM_THREADS": "1"}  # threads do not survive a fork
    with suppress(OSError), open(os.devnull, "r+b") as nothing:
        options = {"env": variables, "stdin": nothing, "stdout": nothing}
        interpreter.start("harness.cli.command_server", str(address), **options)
