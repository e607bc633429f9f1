"""What the tests of the learner's tools share."""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = ROOT / "tests" / "pages"
FLAGSHIP = "timestep-embedding"
RIGHT = (ROOT / "examples" / "right.py").read_text()
WRONG = (ROOT / "examples" / "wrong.py").read_text()
DIAGNOSIS = "The exponent is 2i/dim"


@contextlib.contextmanager
def running(*arguments, cwd, env=None):
    """A command that runs until Ctrl-C: its process, and a function that gives its next line."""
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "harness", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | (env or {}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        # A test run in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    lines = queue.Queue()
    reader = threading.Thread(target=lambda: [*map(lines.put, process.stdout), lines.put("")])
    reader.start()
    try:
        yield process, lambda: lines.get(timeout=120)
        process.send_signal(signal.SIGINT)
        process.wait(30)
    finally:
        process.kill()
        reader.join()
        process.stdout.close()
