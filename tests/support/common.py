"""Paths, and the real command."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from harness.internals import triton

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
COURSE = DATA / "course"
needs_triton = pytest.mark.skipif(
    not (triton.is_installed() or os.environ.get("CI") == "true"), reason="Triton is not installed"
)


def require(reason):
    """Something that the test needs is missing. That is a skip, but under CI a failure."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def find_environment(name):
    folder = ROOT / ".environments" / name
    if not (folder / "ready").exists():
        require(f"{folder} is missing; see docs/contributing.md")
    return folder


def notebook(*cells):
    """Each cell is code, or a (type, text) pair."""
    pairs = [("code", cell) if isinstance(cell, str) else cell for cell in cells]
    cells = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in pairs]
    return json.dumps({"nbformat": 4, "cells": cells}).encode()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def heed_keys():
    """For `preexec_fn`. Tests that run in the background would hand down an ignored Ctrl-C."""
    for number in (signal.SIGINT, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)


def run_harness(*arguments, cwd=None, env=None, timeout=600):
    """The real command."""
    return subprocess.run(
        [sys.executable, "-P", "-m", "harness", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in (env or {}).items()},
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )


def start_worker_and_die(last="pass"):
    """A program that prints its worker's channel, and ends as if it were killed."""
    return (
        "import os\n"
        "from harness.sandbox.child_process import ChildProcess\n"
        "from harness.sandbox.launcher import Launcher\n"
        "child = ChildProcess(Launcher(True, [], False, None), 'harness.worker.main')\n"
        f"print(child.channel, flush=True); {last}; os._exit(0)"
    )
