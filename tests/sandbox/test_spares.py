"""The resident that keeps spawned workers ready, as on Windows and macOS."""

import json
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from common import has_ended, run_harness, wait_for
from flagship import PLAIN, solution
from learning import WRONG

from harness.sandbox.spare_client import SpareClient
from harness.service.grader import Grader

SAY_WHO = "import os\nprint(os.getpid(), os.getppid())\n"
SCALE = """
title: Scale
statement: Scale it.
signature: scale(x)
returns: The product.
arguments: {x: {type: array, shape: [3]}}
"""
LOOP = "open('begun', 'w')\nwhile True: pass\n"


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    env = {"HARNESS_START": "spawn", "HARNESS_CACHE": tmp_path_factory.mktemp("spares")}
    yield env
    run_harness("stop", env=env)


@pytest.fixture
def grade_once(grade_json, tmp_path, env):
    """Grades a right solution, and gives the ids of its worker and of that one's parent."""
    (tmp_path / "a.py").write_text(SAY_WHO + PLAIN)

    def run(**more):
        status, (result,) = grade_json("a.py", env=env | more)
        assert status == 0
        return tuple(map(int, result["printed"].split()))

    return run


def find_begun(server):
    with suppress(psutil.Error):
        return next((c for c in server.children() if Path(c.cwd(), "begun").exists()), None)


def test_a_worker_was_waiting_and_is_used_once(grade_once):
    first, parent = grade_once()
    wait_for(lambda: not psutil.pid_exists(first))
    waiting = wait_for(psutil.Process(parent).children)
    assert grade_once()[0] in [each.pid for each in waiting]


def test_a_failing_grade_takes_two_new_processes_and_gives_the_result_of_a_fork(
    grade_json, tmp_path, env, monkeypatch
):
    (tmp_path / "wrong.py").write_text(WRONG)
    forked = grade_json("wrong.py")
    assert grade_json("wrong.py", env=env) == forked
    for name, value in env.items():
        monkeypatch.setenv(name, str(value))
    taken, take = [], SpareClient.take
    monkeypatch.setattr(SpareClient, "take", lambda *given: taken.append(given[1]) or take(*given))
    with Grader.for_own_work() as grader:
        result = grader.grade(tmp_path / "wrong.py")
    assert taken == ["harness.worker.main"] * 2
    assert result.failure.call == forked[1][0]["failure"]["call"]


@pytest.mark.parametrize("where", ["scale.py", "helper.py"])
def test_a_kept_oracle_does_not_outlive_an_edit_of_the_problem(grade_json, tmp_path, env, where):
    (course := tmp_path / "course").mkdir()
    (course / "scale.yaml").write_text(SCALE)
    solution = "def scale(x):\n    return x * FACTOR\n"
    (course / "scale.py").write_text(f"from helper import FACTOR\n{solution}")
    (tmp_path / "a.py").write_text(f"FACTOR = 2\n{solution}")
    for factor, status in ((2, 0), (30, 1)):
        (course / where).write_text(f"FACTOR = {factor}\n{solution}")
        assert grade_json("a.py", "--problems", course, env=env)[0] == status


def test_spares_that_were_ended_cost_nothing(grade_once):
    server = psutil.Process(grade_once()[1])
    for spare in server.children():
        with suppress(psutil.NoSuchProcess):  # the last grade's worker may have been among them
            spare.kill()
        wait_for(lambda spare=spare: has_ended(spare))
    assert grade_once()[1] == server.pid


def test_a_worker_ends_with_the_command_that_borrowed_it(grade_once, tmp_path, env, monkeypatch):
    server = psutil.Process(grade_once()[1])
    (tmp_path / "loop.py").write_text(LOOP + PLAIN)
    for name, value in env.items():
        monkeypatch.setenv(name, str(value))
    with subprocess.Popen([sys.executable, "-m", "harness", "grade", tmp_path / "loop.py"]) as host:
        worker = wait_for(lambda: find_begun(server))
        scratch = Path(worker.cwd())
        host.kill()
    wait_for(lambda: has_ended(worker) and not scratch.exists())


def test_the_server_answers_nobody_without_its_secret(grade_once, env):
    grade_once()
    (file,) = (env["HARNESS_CACHE"] / "residents").glob("*.spares")
    assert file.stat().st_mode & 0o077 == 0
    with socket.create_connection(("127.0.0.1", json.loads(file.read_text())["port"])) as server:
        server.sendall(b'{"secret": "a guess", "verb": "stop"}\n')
        assert server.recv(100) == b""
    assert file.exists()


def test_stopping_it_during_a_grade_costs_nothing_and_leaves_nothing(grade_once, tmp_path, env):
    server = psutil.Process(grade_once()[1])
    slow = "import time\nopen('begun', 'w')\nLATE = time.sleep(1)\n" + solution(first="LATE")
    (tmp_path / "slow.py").write_text(slow)
    with ThreadPoolExecutor() as pool:
        done = pool.submit(run_harness, "grade", tmp_path / "slow.py", env=env)
        wait_for(lambda: done.done() or find_begun(server))
        family = [server, *server.children()]
        assert run_harness("stop", env=env).stdout == "Stopped.\n"
        assert (done.result().returncode, done.result().stderr) == (0, "")
    wait_for(lambda: all(map(has_ended, family)))


def test_another_program_on_a_dead_servers_port_is_not_believed(grade_once, env):
    grade_once()
    (file,) = (env["HARNESS_CACHE"] / "residents").glob("*.spares")
    address = json.loads(file.read_text())
    run_harness("stop", env=env)
    with socket.create_server(("127.0.0.1", 0)) as other:
        file.write_text(json.dumps(address | {"port": other.getsockname()[1]}))

        def pretend():
            with other.accept()[0] as host:
                host.recv(1000)
                host.sendall(b'["a guess", 0]\n')

        threading.Thread(target=pretend).start()
        grade_once()
    assert json.loads(file.read_text())["secret"] != address["secret"]


def test_without_a_resident_no_spare_stays(grade_once, tmp_path):
    grade_once(HARNESS_RESIDENT=0, PYTHONUSERBASE=tmp_path)  # which marks this command's children
    environments = (each.info["environ"] or {} for each in psutil.process_iter(["environ"]))
    assert str(tmp_path) not in [each.get("PYTHONUSERBASE") for each in environments]
