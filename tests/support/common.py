"""Paths, and the real command."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
COURSE = DATA / "course"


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
