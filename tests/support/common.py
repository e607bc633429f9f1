"""Paths, and the real command."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
COURSE = DATA / "course"


def notebook(*cells):
    """Each cell is code, or a (type, text) pair."""
    pairs = [("code", cell) if isinstance(cell, str) else cell for cell in cells]
    cells = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in pairs]
    return json.dumps({"nbformat": 4, "cells": cells}).encode()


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
