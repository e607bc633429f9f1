"""The autograder zip, run on a local copy of Gradescope's folders."""

import json
import os
import subprocess
import sys
import time
import zipfile
from contextlib import suppress

import made_up_class as made_up
import psutil
import pytest
from common import run_harness
from flagship import PLAIN, WRONG
from made_up_class import PROBLEMS, write

from harness.classroom.assignment import Assignment

SHEET = f"folders: ['{PROBLEMS}']\nproblems: {{ladder: 10, scaled: {{points: 4, variants: true}}}}"
EMAIL = "Jane@example.edu"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    home = write(tmp_path_factory.mktemp("course"), {"hw.yaml": SHEET, "course.secret": "t" * 32})
    done = run_harness("export", "--gradescope", "--assignment", "hw.yaml", "--out", ".", cwd=home)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(home / "autograder.zip") as archive:
        for info in archive.infolist():
            os.chmod(archive.extract(info, home / "autograder/source"), info.external_attr >> 16)
    return home


def autograde(course, code, **options):
    """What `results.json` holds, and the most megabytes that the processes took together."""
    root = course / "autograder"
    metadata = {"users": [{"email": EMAIL, "id": 1, "name": "Jane Doe"}]}
    files = {"submission/hw.py": code, "submission_metadata.json": json.dumps(metadata)}
    write(root, files | {"results/results.json": ""})
    environment = {"AUTOGRADER_ROOT": str(root), "AUTOGRADER_PYTHON": sys.executable}
    environment["PATH"] = os.defpath
    peak = 0
    with psutil.Popen(
        [root / "source/run_autograder"], cwd=root, env=environment, **options
    ) as run:
        while run.poll() is None:
            with suppress(psutil.Error):
                family = [run, *run.children(recursive=True)]
                sizes = [member.memory_full_info() for member in family]
                # Other tests' processes share torch's files, so those are counted in full.
                files = max(member.memory_info().shared for member in family)
                peak = max(peak, sum(size.pss for size in sizes) + files)
            time.sleep(0.05)
    results = root / "results/results.json"
    return json.loads(results.read_text()), peak / 2**20


def test_it_grades_a_students_own_variant_within_the_memory_limit(course):
    variant = Assignment.load(course / "hw.yaml", (), ()).variant("scaled", EMAIL.lower())
    factor = int(variant.partition("factor=")[2])
    printing = WRONG["sines first"].replace("pass", "print('<b>')")
    code = f"{printing}\ndef scaled(x):\n    return {factor} * x\n"
    results, megabytes = autograde(course, code)
    ladder, scaled = results["tests"]
    assert [(t["number"], t["score"], t["max_score"], t["status"]) for t in (ladder, scaled)] == [
        ("1", 0, 10, "failed"),
        ("2", 4, 4, "passed"),
    ]
    assert "The sines come first" in ladder["output"]
    assert "<b>" in ladder["output"]
    assert {each["output_format"] for each in (results, ladder, scaled)} == {"text"}
    assert "7919" not in json.dumps(results)
    assert 100 < megabytes < 768


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can become another user")
def test_without_landlock_the_code_runs_as_nobody(course):
    root = course / "autograder"
    paths = ["source/course/course.secret", "source/course/problems/scaled/scaled.py", "results"]
    code = "import os\nprint('user', os.getuid())\n" + "".join(
        f"print(os.access({str(root / path)!r}, os.R_OK))\n" for path in paths
    )
    results, _ = autograde(course, PLAIN + code, preexec_fn=made_up.without_landlock())
    ladder = results["tests"][0]
    assert ladder["score"] == 10, ladder["output"]
    assert ladder["output"].split()[-5:] == ["user", "65534", "False", "False", "False"]


def test_a_fault_gives_valid_results_that_say_they_are_no_grade(course):
    reference = course / "autograder/source/course/problems/scaled/scaled.py"
    source = reference.read_text()
    reference.write_text("raise KeyError('of the reference')\n" + source)
    results, _ = autograde(course, PLAIN, stderr=subprocess.DEVNULL)
    reference.write_text(source)
    assert (results["score"], results["extra_data"]) == (0, {"fault": True})
    assert "not your grade" in results["output"]
    assert "tests" not in results and "KeyError" not in str(results)


def test_the_setup_script_parses_and_pins_what_decides_the_cases(course):
    source = course / "autograder" / "source"
    assert subprocess.run(["bash", "-n", source / "setup.sh"]).returncode == 0
    pinned = [line.partition("==")[0] for line in (source / "requirements.txt").read_text().split()]
    assert {"torch", "numpy", "hypothesis"} <= set(pinned)


def test_the_secret_never_goes_where_students_look(harness, course, tmp_path):
    sheet = ("--assignment", course / "hw.yaml")
    assert "holds the course secret" in harness("export", *sheet, "--out", course).stderr
    assert "--student ID or --roster" in harness("export", *sheet, "--out", "pack").stderr
    write(tmp_path / "pack", {"harness-pack.json": "{}"})
    assert "pack for students" in harness("export", "--gradescope", *sheet, "--out", "pack").stderr
