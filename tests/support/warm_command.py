"""The real command, forked from a process that has done its imports.

A batch of two files spends nine tenths of its time on loading itself and torch. Here each command
is still a process of its own, but finds those loaded: a batch borrows the resident fork server.
"""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path


class WarmCommand:
    def __init__(self, folder):
        self.streams = [str(folder / "stdout"), str(folder / "stderr")]
        pipe = subprocess.PIPE
        self.server = subprocess.Popen(
            [sys.executable, "-P", __file__], stdin=pipe, stdout=pipe, text=True
        )

    def run(self, *arguments, cwd, before=""):
        """`before` is Python for the command's process to run first."""
        arguments = list(map(str, arguments))
        request = [arguments, str(cwd), dict(os.environ), self.streams, before]
        print(json.dumps(request), file=self.server.stdin, flush=True)
        status = int(self.server.stdout.readline())
        printed = (Path(stream).read_text("utf-8") for stream in self.streams)
        return subprocess.CompletedProcess(arguments, status, *printed)


def serve():
    """Returns only in a child, which is then ready to run its command."""
    from harness.classroom import batch, dates

    batch.Grader = partial(batch.Grader, resident=True)
    dates.read_date("6. März 2026")
    for line in sys.stdin:
        if child := os.fork():
            print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
            continue
        arguments, cwd, environment, streams, before = json.loads(line)
        for number, path in enumerate([os.devnull, *streams]):
            with Path(path).open("w" if number else "r") as file:
                os.dup2(file.fileno(), number)
        os.environ.clear()
        os.environ.update(environment)
        os.chdir(cwd)
        sys.argv = ["harness", *arguments]
        exec(before, {})
        return
    sys.exit()


if __name__ == "__main__":
    from harness.cli import main

    serve()
    main()
