import pytest
from common import run_harness
from made_up_class import FULL
from warm_command import WarmCommand


@pytest.fixture(scope="session")
def warm(isolated, tmp_path_factory):
    command = WarmCommand(tmp_path_factory.mktemp("warm"))
    with command.server:
        yield command


@pytest.fixture
def harness(warm, tmp_path):
    """Runs the command in the test's own folder. With HARNESS_FULL=1 it starts from nothing."""

    def run(*arguments, cwd=tmp_path, **options):
        start = run_harness if FULL or options else warm.run
        return start(*arguments, cwd=cwd, **options)

    return run
