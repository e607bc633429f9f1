"""Progress, hints, solutions, `grade --watch` and the pytest plugin."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
from learning import DIAGNOSIS, FLAGSHIP, PAGES, RIGHT, WRONG, running

from harness import progress
from harness.grading.result import Result
from harness.spec.problem import Summary


@pytest.fixture(autouse=True)
def fresh_progress(monkeypatch, tmp_path):
    monkeypatch.setenv("HARNESS_PROGRESS", str(tmp_path / "progress"))


def test_list_follows_the_grades(harness, tmp_path):
    def state():
        rows = json.loads(harness("list", "--json").stdout)
        return next((row["status"], row["next"]) for row in rows if row["id"] == FLAGSHIP)

    (tmp_path / "wrong.py").write_text(WRONG)
    (tmp_path / "right.py").write_text(RIGHT)
    harness("grade", "wrong.py")
    assert state() == ("attempted", True)
    harness("grade", "right.py", "wrong.py")
    assert state() == ("solved", False)
    listing = harness("list").stdout
    assert f"✓ {FLAGSHIP} " in listing
    assert listing.splitlines()[-1].startswith("1 of ")


def test_progress_that_cannot_be_written_changes_no_verdict(harness, tmp_path):
    (tmp_path / "progress").write_text("a file, where the folder should be")
    (tmp_path / "right.py").write_text(RIGHT)
    assert harness("grade", "right.py").returncode == 0
    assert harness("list").returncode == 0


def test_concurrent_records_all_last():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(progress.record, ([Result(f"p{n}", "pass")] for n in range(64))))
    assert {progress.Progress().status(f"p{n}") for n in range(64)} == {"solved"}


def test_what_counts_as_solved():
    results = [
        Result("a@k=1", "pass"),
        Result("b", "pass", device="meta"),
        Result("c", "not-found"),
    ]
    progress.record(results)
    assert list(map(progress.Progress().status, "abc")) == ["solved", "attempted", "new"]


def test_the_next_problem_stays_in_the_track_and_waits_for_its_ground():
    rows = [("a", "one", []), ("b", "two", []), ("c", "two", ["a"]), ("d", "two", ["b"])]
    problems = [
        Summary(n, track, n, "easy", [], 0, needs, n, None, True) for n, track, needs in rows
    ]
    assert progress.Progress().next_of(problems).id == "a"
    progress.record([Result("b", "pass")])
    assert progress.Progress().next_of(problems).id == "d"
    progress.record([Result(name, "pass") for name in "acd"])
    assert progress.Progress().next_of(problems) is None


def test_hints_come_one_at_a_time(harness):
    def hint(*more):
        return harness("hint", "scaled-softmax", *more, "--problems", PAGES)

    assert hint().stdout == "Hint 1 of 2\n  First <hr> nudge.\n"
    assert hint().stdout == "Hint 2 of 2\n  Second nudge, with ω.\n"
    assert "harness solution scaled-softmax" in hint().stdout
    assert "First" in hint(1).stdout
    assert hint(3).returncode == 2


def test_the_solution_passes_and_holds_no_known_mistake(harness, grade):
    source = harness("solution", FLAGSHIP).stdout
    assert "@mistake" not in source
    assert grade(source).passed


def test_watch_regrades_every_kind_of_save(tmp_path):
    file, helper = tmp_path / "answer.py", tmp_path / "lib" / "helper.py"
    helper.parent.mkdir()
    helper.write_text(WRONG)
    file.write_text(WRONG)

    def replace(path, text):
        (draft := tmp_path / "draft").write_text(text)
        draft.replace(path)

    with running("grade", "--watch", "--json", file, cwd=tmp_path) as (process, line):

        def reaches(verdict):  # a save in place may be seen half done
            return any(json.loads(line())["results"][0]["verdict"] == verdict for _ in range(2))

        assert reaches("wrong-answer")
        file.write_text(RIGHT)
        assert reaches("pass")
        file.unlink()
        replace(file, "from lib.helper import timestep_embedding")
        assert reaches("wrong-answer")
        replace(helper, RIGHT)
        assert reaches("pass")
    assert process.returncode == 0


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-p", "harness.pytest_plugin", *map(str, arguments)]
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")


def test_pytest_collects_solutions(tmp_path):
    files = {
        "right.py": "import timestep_embedding_parts\n" + RIGHT,
        "timestep_embedding_parts.py": "def timestep_embeddings(): ...",
        "wrong.py": WRONG,
        "misspelt.py": RIGHT.replace("def timestep_embedding", "def timestep_embeding"),
        "broken.py": "x = (",
        "unknown.py": "# harness problem: no-such-problem\n",
        "scratch.py": "x = 1",
        "test_own.py": "def test_own(): assert True",
    }
    (folder := tmp_path / "solutions").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    done = run_pytest(tmp_path, "--harness", "solutions/", "--junitxml=report.xml")
    assert done.returncode == 1
    cases = {
        case.get("classname").split(".")[1]: case
        for case in ElementTree.parse(tmp_path / "report.xml").iter("testcase")
    }
    assert {
        name: [p.tag for p in case if p.tag != "properties"] for name, case in cases.items()
    } == {
        "right": [],
        "wrong": ["failure"],
        "misspelt": ["failure"],
        "broken": ["failure"],
        "unknown": ["error"],
        "scratch": ["skipped"],
        "test_own": [],
    }
    assert cases["wrong"].get("name") == FLAGSHIP
    assert DIAGNOSIS in cases["wrong"].find("failure").text


def test_pytest_never_imports_a_named_solution(tmp_path):
    (tmp_path / "answer.py").write_text(f"open('imported', 'w').close()\n{RIGHT}")
    done = run_pytest(tmp_path, "--harness", f"answer.py::{FLAGSHIP}")
    assert "1 passed" in done.stdout
    assert not (tmp_path / "imported").exists()


def test_other_test_runs_load_nothing_more(tmp_path):
    (tmp_path / "test_light.py").write_text(
        "import sys\n"
        "def test_light():\n"
        "    heavy = ('harness', 'torch', 'numpy', 'click', 'msgspec')\n"
        "    loaded = {name for name in sys.modules if name.startswith(heavy)}\n"
        "    assert loaded == {'harness', 'harness.pytest_plugin'}\n"
    )
    assert "1 passed" in run_pytest(tmp_path).stdout
