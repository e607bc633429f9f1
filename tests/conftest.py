import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from harness.grading.desk import Desk
from harness.runner.launch import Runner
from harness.spec.catalogue import Catalogue

ROOT = Path(__file__).parent.parent
COURSE = ROOT / "tests" / "course"


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory):
    """Tests share one cache and one resident server, and touch none of the user's files."""
    home = tmp_path_factory.mktemp("harness")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HARNESS_CACHE", str(home / "cache"))
        patch.setenv("HARNESS_PROGRESS", str(home / "progress"))
        patch.setenv("HARNESS_SECRET_FILE", str(home / "course.secret"))
        patch.setenv("HARNESS_RESIDENT", "1")
        yield
        run_harness("stop")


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


@pytest.fixture
def harness(tmp_path):
    """Runs the command in the test's own folder."""
    return lambda *arguments, cwd=tmp_path, **options: run_harness(*arguments, cwd=cwd, **options)


@pytest.fixture
def grade_json(harness):
    """`harness grade --json`: the exit status and the results."""

    def run(*arguments, **options):
        done = harness("grade", "--json", *arguments, **options)
        assert done.stdout, done.stderr
        return done.returncode, json.loads(done.stdout)["results"]

    return run


@pytest.fixture(scope="session")
def runner(isolated):
    with Runner(resident=True) as runner:
        yield runner


@pytest.fixture(scope="session")
def desk(runner):
    with Desk(runner, Catalogue([COURSE])) as desk:
        yield desk


@pytest.fixture
def grade(desk, tmp_path):
    """Grades source text in this process, which is quicker than the command."""

    def run(source, *problems, name="submission.py"):
        path = tmp_path / name
        path.write_bytes(source if isinstance(source, bytes) else textwrap.dedent(source).encode())
        (result,) = desk.grade_file(path, problems)
        return result

    return run
