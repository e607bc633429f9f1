"""The resident server, the private one, and the spawn path that macOS and Windows use."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from conftest import run_harness
from flagship import PLAIN, WRONG, solution

SPAWN = {"HARNESS_START": "spawn"}
linux = pytest.mark.skipif(sys.platform != "linux", reason="the fork server needs Linux")


def test_spawned_workers_give_the_same_results(grade_json, tmp_path):
    (tmp_path / "right.py").write_text(PLAIN)
    (tmp_path / "wrong.py").write_text(WRONG["2i over dim"])
    assert grade_json("right.py", "wrong.py", env=SPAWN) == grade_json("right.py", "wrong.py")


@pytest.mark.parametrize(
    ("code", "verdict"),
    [("__import__('time').sleep(999)", "timeout"), ("__import__('os').abort()", "error")],
)
def test_a_spawned_worker_is_stopped_too(grade_json, tmp_path, code, verdict):
    (tmp_path / "a.py").write_text(solution(first=f"if dim == 512: {code}"))
    status, (result,) = grade_json("a.py", env=SPAWN)
    assert (status, result["verdict"]) == (1, verdict)
    assert code in result["failure"]["traceback"][0]["text"]


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """A cache of this module's own, with a path too long for a socket's."""
    folder = tmp_path_factory.mktemp("own") / ("long" * 30)
    yield {"HARNESS_CACHE": folder}
    run_harness("stop", env={"HARNESS_CACHE": folder})


@pytest.fixture
def server_of(grade_json, tmp_path, cache):
    """Grades a right solution, and returns the id of the server that forked its worker."""
    (tmp_path / "a.py").write_text("import os\nprint(os.getppid())\n" + PLAIN)

    def run(**environment):
        status, (result,) = grade_json("a.py", env=cache | environment)
        assert status == 0
        return int(result["printed"])

    return run


def gone(pid):
    try:
        psutil.Process(pid).wait(5)
    except psutil.NoSuchProcess:
        pass
    except psutil.TimeoutExpired:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


@linux
def test_the_resident_says_so_once_serves_many_and_stops(harness, server_of, cache):
    harness("stop", env=cache)
    assert "harness stop" in harness("grade", "a.py", env=cache).stderr
    assert harness("grade", "a.py", env=cache).stderr == ""
    with ThreadPoolExecutor(3) as pool:
        (pid,) = set(pool.map(lambda _: server_of(), range(3)))
    assert (cache["HARNESS_CACHE"] / "residents").stat().st_mode & 0o077 == 0
    assert harness("stop", env=cache).stdout == "Stopped.\n"
    assert gone(pid)


@linux
@pytest.mark.parametrize(
    "setting", [{"HARNESS_RESIDENT": 0}, {"HARNESS_RESIDENT": "", "CI": "true"}]
)
def test_without_a_resident_nothing_stays(server_of, setting):
    assert not psutil.pid_exists(server_of(**setting))


@linux
@pytest.mark.parametrize("blow", ["SIGKILL", "SIGSTOP"])
def test_the_command_answers_when_the_resident_dies_or_hangs(server_of, blow):
    pid = server_of()
    os.kill(pid, getattr(signal, blow))
    assert server_of() != pid
    assert gone(pid)


@linux
def test_a_server_that_dies_during_a_grade_costs_the_learner_nothing(tmp_path, cache, server_of):
    server = psutil.Process(server_of())
    (tmp_path / "slow.py").write_text("import time\ntime.sleep(2)\n" + PLAIN)
    with ThreadPoolExecutor() as pool:
        done = pool.submit(run_harness, "grade", tmp_path / "slow.py", env=cache)
        while not (done.done() or [c for c in server.children() if c.status() == "sleeping"]):
            pass
        server.kill()
        assert done.result().returncode == 0


@linux
def test_the_resident_is_never_stale(grade_json, server_of, tmp_path, cache):
    (tmp_path / "main.py").write_text("from helpers import timestep_embedding")
    for source, status in ((PLAIN, 0), (WRONG["fixed base"], 1), (PLAIN, 0)):
        (tmp_path / "helpers.py").write_text(source)
        assert grade_json("main.py", env=cache)[0] == status
    assert server_of(CUDA_VISIBLE_DEVICES="7") != server_of(IRRELEVANT="1") == server_of()


def test_a_damaged_cache_is_rebuilt(grade_json, tmp_path, cache):
    (tmp_path / "wrong.py").write_text(WRONG["2i over dim"])
    before = grade_json("wrong.py", env=cache)
    for kind in ("banks", "problems", "surveys"):
        for file in (cache["HARNESS_CACHE"] / kind).iterdir():
            content = bytearray(file.read_bytes())
            content[len(content) // 2] ^= 0x40
            file.write_bytes(content)
    assert grade_json("wrong.py", env=cache) == before


@linux
def test_time_that_torch_takes_to_load_its_parts_is_not_the_learners(grade_json, tmp_path):
    (tmp_path / "hasty.yaml").write_text("extends: timestep-embedding\nlimits: {seconds: 0.3}")
    (tmp_path / "a.py").write_text(solution(first="import torch._dynamo as compiler"))
    arguments = ("a.py", "--problems", tmp_path, "--problem", "hasty")
    assert grade_json(*arguments, env={"HARNESS_RESIDENT": 0})[0] == 0
