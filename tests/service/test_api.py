"""`harness.Grader`, as docs/api.md describes it."""

import itertools
import json
import logging
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec
import psutil
import pytest
from common import COURSE, ROOT
from flagship import PLAIN, WRONG, solution

import harness as package
from harness.service import grader as service_module

FLAGSHIP = "timestep-embedding"
HANGS = solution(first="while True: pass")
KINDS = {
    PLAIN: "pass",
    WRONG["fixed base"]: "wrong-answer",
    solution(first="__import__('os').abort()"): "error",
    solution(first="torch.ones(2**31)"): "memory-limit",
    "def (": "error",
    "": "not-found",
    "\0\ud800": "error",
    "#" * 2**21: "error",
}


@pytest.fixture(scope="module")
def grader():
    with package.Grader(COURSE, jobs=2, seconds=1) as grader:
        yield grader


def test_the_examples_in_the_manual_run():
    text = (ROOT / "docs" / "api.md").read_text()
    blocks = re.findall(r"^```python\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    script = "\n".join([*blocks, "import sys; print('torch' in sys.modules)"])
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["pass 1.0", "[1.0, 0.0, 0.0]", "False"], done.stderr


def test_results_come_in_order_whatever_the_code_does(grader):
    sources = [HANGS, *KINDS, *KINDS]
    results = grader.grade_many((source, FLAGSHIP) for source in sources)
    assert [result.verdict for result in results] == ["timeout", *KINDS.values(), *KINDS.values()]


def test_threads_get_the_results_that_one_would(grader):
    sources = [*KINDS][:3] * 3
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(grader.grade, sources)) == list(map(grader.grade, sources))


def test_it_gives_what_the_command_gives_for_standard_input(service):
    source = WRONG["2i over dim"]
    command = [sys.executable, "-m", "harness", "grade", "-", "--json"]
    done = subprocess.run(command, input=source, capture_output=True, text=True)
    assert done.returncode == 1
    assert json.loads(done.stdout)["results"] == [
        json.loads(msgspec.json.encode(service.grade(source)))
    ]


def test_pairs_are_taken_only_as_there_is_room(grader):
    numbers = itertools.count()
    results = grader.grade_many((f"{PLAIN}# {number}", None) for number in numbers)
    assert next(results).passed
    results.close()
    assert next(numbers) < 100


def test_results_do_not_pile_up_behind_a_slow_one(grader, monkeypatch):
    monkeypatch.setattr(service_module, "MAX_WAITING", 5)
    numbers = itertools.count()
    pairs = (("" if number else HANGS, FLAGSHIP) for number in numbers)
    assert next(grader.grade_many(pairs)).verdict == "timeout"
    assert next(numbers) <= 5 + 2 * grader.jobs + 1


def test_a_folders_best_file_counts_with_the_modules_that_it_imports(grader, harness, tmp_path):
    (source := tmp_path / "work" / "src").mkdir(parents=True)
    (source / "draft.py").write_text(WRONG["fixed base"])
    (source / "final.py").write_text("from parts import ZERO\n" + solution(first="ZERO"))
    (source / "parts.py").write_text("ZERO = 0")
    assert (grader.grade(source.parent).file, harness("grade", "work").returncode) == (
        "src/final.py",
        0,
    )
    (source / "parts.py").write_text("\nZERO = 1 / 0")
    (source / "draft.py").unlink()
    lines = grader.grade(source.parent).failure.traceback
    assert [(line.file, line.text) for line in lines][-1] == ("src/parts.py", "ZERO = 1 / 0")


def test_without_a_problem_the_code_cannot_cause_an_exception(grader):
    assert grader.grade("# harness problem: absent\n" + PLAIN).passed
    assert grader.grade("# harness problem: relu@a=b\nx = 1").verdict == "not-found"
    assert grader.grade(PLAIN + "\ndef relu(x): return x").problem == "relu"


def test_a_wrong_call_is_an_exception(grader, tmp_path):
    for code, problem in ((PLAIN, "absent"), (tmp_path / "absent.py", None)):
        with pytest.raises(package.UsageError, match="absent"):
            list(grader.grade_many([(code, problem)]))
    for options in ({"device": "tpu"}, {"jobs": 0}, {"seconds": -1}):
        with pytest.raises(package.UsageError, match=next(iter(options))):
            package.Grader(**options)


@pytest.mark.parametrize("how", ["cancel", "close"])
def test_it_can_be_stopped_from_another_thread_and_leaves_no_process(how):
    before = set(psutil.Process().children(recursive=True))
    with package.Grader(jobs=2) as grader, ThreadPoolExecutor() as pool:
        assert grader.grade(PLAIN).passed
        (server,) = set(psutil.Process().children()) - before
        calls = [pool.submit(grader.grade, HANGS)]
        time.sleep(0.5)  # so that it has a slot
        calls += [pool.submit(list, grader.grade_many(itertools.repeat((HANGS, None))))]
        while sum(child.status() == "running" for child in server.children()) < 2:
            time.sleep(0.05)
        getattr(grader, how)()
        assert [type(call.exception()) for call in calls] == [package.Cancelled] * 2
        if how == "cancel":
            assert grader.grade(PLAIN).passed
    assert not server.is_running()
    with pytest.raises(package.Cancelled):
        grader.grade(PLAIN)


def test_only_a_few_banks_and_oracles_are_kept(monkeypatch):
    monkeypatch.setattr(service_module, "MAX_BANKS", 2)
    monkeypatch.setattr(service_module, "MAX_IDLE_ORACLES", 0)
    with package.Grader(jobs=1, resident=True) as grader:
        loaded = []
        for name in ("relu", "gelu", "softmax"):
            loaded.append(grader.load(name))
            assert grader.grade("def f(x, dim=0): return x + 1", name).verdict == "wrong-answer"
        assert [bool(each.mistakes_oracle.child) for each in loaded] == [False, False, True]
        assert (grader.load("gelu") is loaded[1], grader.load("relu") is loaded[0]) == (True, False)


def test_each_grade_is_logged(grader, caplog):
    with caplog.at_level(logging.DEBUG, "harness"):
        grader.grade(PLAIN)
    assert caplog.messages[-1] == f"submission.py on {FLAGSHIP}: pass, score 1"


def test_threads_take_the_visible_gpus_in_turn_and_keep_them(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "2,5")
    with package.Grader(device="cuda") as grader:
        for gpu in "252":
            with ThreadPoolExecutor(1) as thread:
                assert {thread.submit(grader.launcher.choose_gpu).result() for _ in "ab"} == {gpu}
