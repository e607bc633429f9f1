"""What the tests of the learner's tools share."""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from common import heed_keys
from jupyter_client.manager import start_new_kernel

ROOT = Path(__file__).parents[2]
PAGES = ROOT / "tests" / "data" / "pages"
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
        preexec_fn=heed_keys,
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


@contextlib.contextmanager
def running_kernel(home, **env):
    """A Jupyter kernel, as a function that runs a cell and gives what it displays."""
    with pytest.MonkeyPatch.context() as patch:
        # With no kernels installed in its data folder, Jupyter starts this Python's own.
        for name, value in {"IPYTHONDIR": home, "JUPYTER_DATA_DIR": home, **env}.items():
            patch.setenv(name, str(value))
        manager, client = start_new_kernel(startup_timeout=120, cwd=str(home))

    def run(code):
        messages = []
        reply = client.execute_interactive(code, timeout=180, output_hook=messages.append)
        assert reply["content"]["status"] == "ok", reply["content"]
        return [message["content"]["data"] for message in messages if "data" in message["content"]]

    try:
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
