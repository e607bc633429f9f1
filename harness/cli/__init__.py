"""The `harness` command. It loads the rest only if the command server does not take over."""

import sys

SERVED = ("grade", "run")  # the commands that a learner repeats, and waits for


def main() -> None:
    if sys.platform == "linux" and len(sys.argv) > 1 and sys.argv[1] in SERVED:
        from harness.cli.command_client import hand_over

        if (status := hand_over()) is not None:
            sys.exit(status)
    from harness.cli import commands

    commands.main()
