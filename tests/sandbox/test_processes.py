"""The resident server, the private one, and the spawn path that macOS and Windows use."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from common import run_harness, start_worker_and_die
from flagship import PLAIN, WRONG, solution

from harness.errors import Cancelled
from harness.sandbox.budget import Budget
from harness.sandbox.meter import is_busy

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


def has_begun(server):
    """Whether one of its workers has made a file named `begun`."""
    with suppress(psutil.Error):
        return any(os.path.exists(f"{c.cwd()}/begun") for c in server.children(recursive=True))


@linux
def test_a_spare_serves_once_and_may_be_lost(grade_json, tmp_path, server_of, cache):
    server = psutil.Process(server_of())
    (tmp_path / "b.py").write_text("import os\nprint(os.getpid())\n" + PLAIN)

    def find_spare():
        while True:
            with suppress(psutil.Error):
                for child in server.children():
                    if child.cwd() == server.cwd():  # a worker moves to its scratch folder
                        return child
            time.sleep(0.01)

    def find_worker():
        return int(grade_json("b.py", env=cache)[1][0]["printed"])

    assert (used := find_spare().pid) == find_worker()
    assert gone(used)
    (lost := find_spare()).kill()
    while lost.status() != psutil.STATUS_ZOMBIE:
        time.sleep(0.01)
    assert find_worker() not in (used, lost.pid)
    assert server_of() == server.pid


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
    (tmp_path / "slow.py").write_text("import time\nopen('begun', 'w')\ntime.sleep(2)\n" + PLAIN)
    with ThreadPoolExecutor() as pool:
        done = pool.submit(run_harness, "grade", tmp_path / "slow.py", env=cache)
        while not (done.done() or has_begun(server)):
            time.sleep(0.01)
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


@pytest.mark.parametrize("start", ["fork", "spawn"])
@pytest.mark.parametrize("place", ["top level", "function"])
def test_importing_a_slow_library_is_not_charged_to_a_case(grade_json, tmp_path, place, start):
    (tmp_path / "hasty.yaml").write_text("extends: timestep-embedding\nlimits: {seconds: 0.3}")
    (library := tmp_path / "site-packages").mkdir()
    (library / "ponderous.py").write_text("import time\ntime.sleep(1.2)")
    line = "import ponderous"
    (work := tmp_path / "work").mkdir()
    (work / "a.py").write_text(solution(first=line) if place == "function" else f"{line}\n{PLAIN}")
    environment = {"PYTHONPATH": library, "HARNESS_START": start, "HARNESS_RESIDENT": 0}
    arguments = (work / "a.py", "--problems", tmp_path, "--problem", "hasty")
    assert grade_json(*arguments, env=environment)[0] == 0


def test_the_top_level_has_a_limit_of_its_own(grade_json, tmp_path):
    (tmp_path / "hasty.yaml").write_text("extends: timestep-embedding\nlimits: {seconds: 0.1}")
    source = "import time\nLATE = time.sleep(2)\n" + solution(first="LATE")
    (tmp_path / "a.py").write_text(source)
    assert grade_json("a.py", "--problems", tmp_path, "--problem", "hasty")[0] == 0


def test_what_one_submission_imports_does_not_reach_the_next(grade):
    unimported = solution(first="torch.fx.experimental.symbolic_shapes")
    before = grade(unimported)
    assert grade(solution(first="import torch._dynamo as compiler")).passed
    assert grade(unimported) == before
    assert before.verdict == "error"


@linux
def test_a_thread_that_waits_for_a_core_is_not_asleep():
    script = (
        "import threading\n"
        "def spin():\n    print(flush=True)\n    while True: pass\n"
        "thread = threading.Thread(target=spin); thread.start(); thread.join()"
    )
    with psutil.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            while process.status() != psutil.STATUS_SLEEPING:  # that of its main thread
                pass
            assert any(is_busy(process.pid) for _ in range(1000))
        finally:
            process.kill()


@linux
@pytest.mark.parametrize("first", ["pass", "import sympy"])
def test_stopping_the_resident_during_a_grade_costs_nothing(tmp_path, cache, server_of, first):
    server = psutil.Process(server_of())
    slow = f"{first}\nimport time\nopen('begun', 'w')\nLATE = time.sleep(1)\n"
    (tmp_path / "slow.py").write_text(slow + solution(first="LATE"))

    with ThreadPoolExecutor() as pool:
        done = pool.submit(run_harness, "grade", tmp_path / "slow.py", env=cache)
        while not (done.done() or has_begun(server)):
            time.sleep(0.01)
        run_harness("stop", env=cache)
        assert (done.result().returncode, done.result().stderr) == (0, "")


def test_a_budget_ends_a_slow_submission(service, tmp_path):
    (tmp_path / "a.py").write_text(solution(first="__import__('time').sleep(0.5)"))
    (result,) = service.grade_each(tmp_path / "a.py", budget=(budget := Budget(1)))
    assert (result.verdict, result.score) == ("timeout", 0)
    assert 1 <= budget.spent < 2


def test_a_grade_can_be_cancelled(service, tmp_path):
    (tmp_path / "a.py").write_text(solution(first="while True: pass"))
    threading.Timer(0.3, (budget := Budget()).cancel).start()
    with pytest.raises(Cancelled):
        service.grade_each(tmp_path / "a.py", budget=budget)


def test_a_process_that_ends_while_it_is_measured_is_not_busy(monkeypatch):
    def vanish(path):
        raise FileNotFoundError(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", vanish)
        patch.setattr(os, "listdir", vanish)
        assert not is_busy(os.getpid())


@linux
@pytest.mark.parametrize("start", ["fork", "spawn"])
@pytest.mark.parametrize("last", ["pass", "child.process.kill()"], ids=["unused", "just ended"])
def test_a_command_that_is_killed_leaves_no_channel(tmp_path, cache, start, last):
    script = start_worker_and_die(last)
    settings = {"HARNESS_CACHE": str(cache["HARNESS_CACHE"]), "HARNESS_START": start}
    environment = os.environ | settings | {"TMPDIR": str(tmp_path)}
    made = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert made.startswith(str(tmp_path / "harness-"))
    run_harness("stop", env=cache)
    assert not list(tmp_path.glob("harness-*"))
