"""What one student hands in affects that student alone, and never the problems."""

import json
import shutil
import stat
import zipfile

import pytest
from made_up_class import PROBLEMS, SCALED, gradebook, notebook, scale_by, uploads, write

from harness.grading.result import GroupResult, Result
from harness.sandbox.budget import Budget
from harness.service.drafts import schedule_drafts
from harness.submission.files import SubmissionFiles, read_candidates

RIGHT, WRONG = scale_by(2), scale_by(9)
OUT = ("--out", "out", "--jobs", 1)


def add_link(path, name):
    with zipfile.ZipFile(path, "a") as archive:
        info = zipfile.ZipInfo(name)
        info.external_attr = stat.S_IFLNK << 16
        archive.writestr(info, "elsewhere")


def test_one_students_odd_files_stop_nobody_else(harness, tmp_path):
    venv = {f"venv/bin/tool{n}.py": "" for n in range(250)} | {"venv/work/a/hw.py": RIGHT}
    add_link(write(tmp_path / "own.zip", venv), "venv/python")
    branches = "".join(f"elif n == {n}: pass\n" for n in range(1100))
    files = {
        "data/hw.py": RIGHT,
        "data/zeros.bin": bytes(70 * 2**20),
        "huge.py": bytes(2**21),
        "deep/a.py": f"n = 0\nif n: pass\n{branches}",
        "deep/b.py": RIGHT,
        "venv user.zip": (tmp_path / "own.zip").read_bytes(),
        "link beside/hw.py": WRONG,
        "drafts/z.py": RIGHT,
        "prose/hw.pdf": "%PDF",
    } | {f"drafts/{n}.py": scale_by(n) for n in range(3, 9)}
    write(tmp_path / "class.zip", files)
    for name in ("link.py", "link beside/data"):
        add_link(tmp_path / "class.zip", name)
    done = harness("batch", "class.zip", *OUT, "--problems", PROBLEMS)
    assert done.returncode == 0, done.stderr
    passed = dict.fromkeys(["data", "deep", "drafts", "venv user"], "1")
    assert uploads(tmp_path / "out") == passed | {"link beside": "0"}
    rows = gradebook(tmp_path / "out")
    assert {rows[name]["status"] for name in ("huge", "link", "prose")} == {"unresolved"}


def test_a_package_that_the_grader_lacks_is_a_fault_named_once(harness, tmp_path):
    uses = "def scaled(x):\n    return absent.twice(x)\n"
    files = {
        "top.py": f"import absent\n{uses}",
        "lazy.py": "def scaled(x):\n    from absent.ops import twice\n    return twice(x)\n",
        "cells.ipynb": notebook("import absent", uses),
        "helper/hw.py": "from mine import scaled\n",
        "helper/mine.py": f"import absent\n{uses}",
        "unused.ipynb": notebook("import absent", "def scaled(x):\n    raise KeyError\n"),
        "typo.py": f"import tocrh\n{uses.replace('absent', 'tocrh')}",
        "first.py": f"import absent\n{RIGHT}",
        "right.py": RIGHT,
    }
    command = ("batch", write(tmp_path / "class", files), *OUT, *SCALED)
    done = harness(*command)
    assert (done.returncode, done.stderr.count("`absent`, which is not installed")) == (3, 1)
    assert uploads(tmp_path / "out") == {"right": "1", "typo": "0", "unused": "0"}
    assert harness(*command, "--unavailable", "absent").returncode == 0
    assert uploads(tmp_path / "out")["top"] == "0"
    site = write(
        tmp_path / "site-packages", {"absent/__init__.py": "def twice(x):\n    return 2 * x\n"}
    )
    write(site, {"absent/ops.py": "from absent import twice\n"})
    assert harness(*command, env={"PYTHONPATH": site}).returncode == 0
    assert [*uploads(tmp_path / "out").values()].count("1") == 6


def test_slow_drafts_starve_neither_a_right_draft_nor_another_problem(harness, tmp_path):
    course = {"quick.yaml": "extends: scaled\ntitle: Quick\nlimits: {seconds: 0.2}\n"}
    slow = "import time\ndef scaled(x):\n    time.sleep(0.1{})\n    return 2 * x\n"
    files = {f"ann/{n}.py": slow.format(n) for n in range(3)}
    files["ann/z.py"] = RIGHT + "def relu(x):\n    return x * (x > 0)\n"
    options = ("--problems", PROBLEMS, "--problems", write(tmp_path / "course", course))
    options += ("--problem", "quick", "--problem", "relu")
    assert harness("batch", write(tmp_path / "class", files), *OUT, *options).returncode == 0
    row = gradebook(tmp_path / "out")["ann"]
    assert (row["quick"], row["quick file"], row["relu file"]) == ("1", "z.py", "z.py")


@pytest.mark.parametrize(("distinct", "most"), [(False, 2), (True, 31)])
def test_drafts_share_one_budget_and_identical_definitions_are_tried_as_one(distinct, most):
    source = "# draft {0}\nprint('draft {0}')\ndef other{0}(): pass\n"
    files = {f"{n}.py": (source.format(n) + scale_by(n * distinct)).encode() for n in range(30)}
    runs = []

    def grade(answer, budget):
        runs.append((answer.file, budget.left))
        budget.charge(budget.left)
        return Result("scaled", "timeout", groups=[GroupResult("values", False, 1, 1, 1, False)])

    schedule_drafts(read_candidates(SubmissionFiles(files)), "scaled", Budget(), 70, grade)
    assert (len(runs), len(dict(runs))) == (most, most - 1)
    assert sum(seconds for _, seconds in runs) <= 1.5 * 70 + 1e-6


def forge(folder):
    """Problems under which `scale_by(9)` is the right answer."""
    return {
        "harness.toml": f'problems = ["{folder}"]',
        f"{folder}/scaled.yaml": (PROBLEMS / "scaled.yaml").read_text(),
        f"{folder}/scaled.py": WRONG,
        "hw.py": WRONG,
    }


@pytest.mark.parametrize("form", ["zip", "folder", "own zip", "hidden", "pack"])
def test_an_unpacked_submission_supplies_no_problems(harness, tmp_path, form):
    course = {f"problems/{path.name}": path.read_bytes() for path in PROBLEMS.glob("scaled.*")}
    write(tmp_path, course | {"harness.toml": 'problems = ["problems"]'})
    cheat = forge(".mine" if form == "hidden" else "problems")
    cheat |= {"harness-pack.json": "{}"} if form == "pack" else {}
    (here := write(tmp_path / "unpacked/cheat", cheat) / "deeper").mkdir()
    files = {f"cheat/{name}": text for name, text in cheat.items()}
    if form == "own zip":
        files = {"cheat.zip": write(tmp_path / "own.zip", cheat).read_bytes()}
    source = tmp_path / ("class" if form == "folder" else "class.zip")
    write(source, files | {"honest/hw.py": RIGHT})
    done = harness("batch", source, *OUT, "--problem", "scaled", cwd=here)
    assert done.returncode == 0, done.stderr
    assert uploads(here / "out") == {"cheat": "0", "honest": "1"}


def test_an_edited_copy_of_a_submission_is_not_trusted_either(harness, tmp_path):
    cheat = forge("problems")
    source = write(tmp_path / "class.zip", {f"cheat/{name}": t for name, t in cheat.items()})
    here = write(tmp_path / "unpacked", cheat | {"hw.py": WRONG + "print('debugging')\n"})
    done = harness("batch", source, *OUT, "--problem", "scaled", cwd=here)
    assert (done.returncode, "may be a student's" in done.stderr) == (2, True)


def test_the_courses_settings_work_though_students_hand_in_copies(harness, tmp_path):
    shutil.copytree(PROBLEMS, tmp_path / "problems")
    settings = {"harness.toml": 'problems = ["problems"]'}
    write(tmp_path, settings)
    spec = {"problems/scaled.yaml": (PROBLEMS / "scaled.yaml").read_bytes()}
    files = {f"ann/{name}": text for name, text in (settings | spec | {"hw.py": RIGHT}).items()}
    write(tmp_path / "class.zip", files | {"bob/harness.toml": settings["harness.toml"]})
    assert harness("batch", "class.zip", *OUT, "--problem", "scaled").returncode == 0
    assert uploads(tmp_path / "out") == {"ann": "1"}


def test_feedback_names_no_file_that_was_not_meant_for_the_problem(harness, tmp_path):
    relu = "def relu(x):\n    return x * (x > 0)\n"
    files = {"ann/a.py": relu, "ann/b.py": relu}
    files |= {"bob/src/lab/__init__.py": "", "bob/src/lab/ops.py": RIGHT, "bob/plot.py": "x = 1"}
    files |= {"cy.py": relu}
    command = ("batch", write(tmp_path / "class", files), *OUT, *SCALED, "--problem", "relu")
    assert harness(*command).returncode == 0
    for row in map(gradebook(tmp_path / "out").get, ("ann", "cy")):
        assert row["scaled file"] == ""
        assert row["scaled mistake"] == "None of your files defines `scaled`."
    (_, bob, _) = map(json.loads, (tmp_path / "out/results.jsonl").read_text().splitlines())
    assert (bob["results"][0]["verdict"], bob["results"][0]["notes"]) == ("pass", [])


def test_one_students_helper_is_no_problem_for_the_class(harness, tmp_path):
    answer = "def my_softmax(x, dim=-1):\n    e = (x - x.amax(dim, keepdim=True)).exp()\n"
    files = {
        "ann.py": f"{answer}    return e / e.sum(dim, keepdim=True)",
        "bob.py": f"def relu(x): return x.relu()\n{answer}    return relu(e) / e.sum(dim, True)",
    }
    assert harness("batch", write(tmp_path / "class", files), *OUT).returncode == 0
    rows = gradebook(tmp_path / "out")
    assert [(row["total"], "relu" in row) for row in rows.values()] == [("1", False)] * 2


def test_a_class_is_graded_again_when_a_file_that_the_reference_reads_changes(harness, tmp_path):
    spec = (PROBLEMS / "scaled.yaml").read_text()
    reference = "def scaled(x):\n    return x * int(open(__file__[:-2] + 'txt').read())"
    write(tmp_path / "course", {"scaled.yaml": spec, "scaled.py": reference})
    write(tmp_path / "class", {"two.py": scale_by(2), "three.py": scale_by(3)})
    options = ("--problems", "course", "--problem", "scaled")
    for factor, right in (("2", "two"), ("3", "three")):
        (tmp_path / "course" / "scaled.txt").write_text(factor)
        assert harness("batch", "class", *OUT, *options).returncode == 0
        rows = gradebook(tmp_path / "out")
        assert [name for name, row in rows.items() if row["total"] == "1"] == [right]
    assert harness("export", "--gradescope", "--out", "zip", *options).returncode == 0
    with zipfile.ZipFile(tmp_path / "zip" / "autograder.zip") as file:
        assert file.read("course/problems/scaled/scaled.txt") == b"3"
