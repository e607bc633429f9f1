"""`--cluster`, on a real Dask scheduler with two worker processes on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import made_up_class as made_up
import pytest
from made_up_class import PROBLEMS, start, wait_for_lines, write

from harness.classroom import cluster
from harness.errors import UsageError

distributed = pytest.importorskip("distributed")

SHEET = "folders: [course]\nproblems: {ladder: 10, scaled: {variants: true}}"
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture
def dask(tmp_path):
    """Starts one of Dask's programs, in a folder and with a cache of its own."""
    with ExitStack() as running:

        def run(name, program, *arguments):
            (home := tmp_path / name).mkdir()
            process = subprocess.Popen(
                [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOOPBACK, *arguments],
                cwd=home,
                env=os.environ | {"HARNESS_CACHE": str(home / "cache")},
                stderr=subprocess.DEVNULL,
            )
            running.callback(process.wait)
            running.callback(process.kill)
            return process

        yield run


def test_the_gradebook_equals_the_local_one_though_a_worker_is_killed(harness, dask, tmp_path):
    scheduler = dask("scheduler", "scheduler", "--port", "0", "--scheduler-file", "address.json")
    pupils = made_up.pupils(24)
    write(tmp_path / "class.zip", made_up.moodle(pupils))
    write(tmp_path, {"hw.yaml": SHEET, "course.secret": "a fixed secret, for tests"})
    shutil.copytree(PROBLEMS, tmp_path / "course")
    command = ("batch", "class.zip", "--assignment", "hw.yaml", "--out")
    assert harness(*command, "local").returncode == 0
    while not (tmp_path / "scheduler" / "address.json").exists():
        assert scheduler.poll() is None
        time.sleep(0.1)
    address = json.loads((tmp_path / "scheduler" / "address.json").read_text())["address"]

    with (
        distributed.Client(address, set_as_default=False) as client,
        start(*command, "spread", "--cluster", address, cwd=tmp_path) as batch,
    ):
        while client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks)) < 16:
            assert batch.poll() is None, batch.stderr.read()
            time.sleep(0.1)
        # The workers come only when there is nothing left on this disk for them to share.
        shutil.rmtree(tmp_path / "course")
        (tmp_path / "course.secret").unlink()
        alone = ("--nthreads", "1", "--no-nanny")
        workers = [dask(name, "worker", address, *alone) for name in ("one", "two")]
        wait_for_lines(batch, tmp_path / "spread", 4)
        busy = client.run(lambda dask_worker: (os.getpid(), dask_worker.state.executing_count))
        victim = max(busy.values(), key=lambda pair: pair[1])[0]
        next(worker for worker in workers if worker.pid == victim).kill()
        assert not (tmp_path / "spread" / "gradebook.csv").exists()
        errors = batch.communicate(timeout=300)[1]
    assert batch.returncode == 0, errors
    for name in ("gradebook.csv", "results.jsonl"):
        assert (tmp_path / "spread" / name).read_text() == (tmp_path / "local" / name).read_text()


def test_an_address_without_a_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with (
            pytest.raises(UsageError, match=f"no Dask scheduler answers at {address}"),
            cluster.connect(address, cluster.Setup({}, 0, "cpu", False, [])),
        ):
            pass
