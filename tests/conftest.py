import json
import textwrap

import pytest
from common import COURSE, run_harness

from harness.service.grader import Grader


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory, worker_id):
    """Tests share one cache and one resident server, and touch none of the user's files."""
    home = tmp_path_factory.mktemp("harness")
    if worker_id != "master":  # the processes of `pytest -n` build each bank once between them
        (banks := tmp_path_factory.getbasetemp().parent / "banks").mkdir(exist_ok=True)
        (home / "cache").mkdir()
        (home / "cache" / "banks").symlink_to(banks)
    with pytest.MonkeyPatch.context() as patch:
        # Otherwise every command would compile the harness again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("HARNESS_CACHE", str(home / "cache"))
        patch.setenv("HARNESS_PROGRESS", str(home / "progress"))
        patch.setenv("HARNESS_SECRET_FILE", str(home / "course.secret"))
        patch.setenv("HARNESS_RESIDENT", "1")
        yield
        run_harness("stop")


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
def service(isolated):
    with Grader(COURSE, shrink=True, resident=True) as service:
        yield service


@pytest.fixture
def grade(service, tmp_path):
    """Grades source text in this process, which is quicker than the command."""

    def run(source, *problems, name="submission.py"):
        path = tmp_path / name
        path.write_bytes(source if isinstance(source, bytes) else textwrap.dedent(source).encode())
        (result,) = service.grade_each(path, problems)
        return result

    return run
