"""The `harness` command. This file imports nothing more, since the command server may run it."""

import os
import sys

SERVED = ("grade", "run")  # the commands that a learner repeats, and waits for


def main() -> None:
    if sys.platform == "linux" and len(sys.argv) > 1 and sys.argv[1] in SERVED:
        from harness.cli.command_client import hand_over

        if (status := hand_over()) is not None:
            os._exit(status)
    from harness.cli import commands

    commands.main()
