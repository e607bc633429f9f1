"""A course's data, starter tree and dependencies, in a batch and on other machines."""

import os
import zipfile

import made_up_class as made_up
import pytest
from courses import open_course, write_course, write_tree
from test_gradescope import autograde

from harness.classroom.bundle import collect_course_files, hash_problem
from harness.service.grader import Grader

COURSE = {
    "problems/count.yaml": """
        signature: lab.count:count(path)
        arguments: {path: {type: choice, values: [data/words.txt]}}
        project: hw
        provided: [lab/reading.py]
        data: [data/words.txt]
    """,
    "problems/count.py": "from lab.reading import read\ndef count(path): return len(read(path))",
    "hw/lab/reading.py": "def read(path): return open(path).read().split()",
    "hw/lab/count.py": "def count(path): raise NotImplementedError",
    "data/words.txt": "one two three",
}
ANSWER = "from .reading import read\ndef count(path): return len(read(path))"


def declare(course, *dependencies):
    text = f'problems = ["problems"]\ndependencies = {list(dependencies)}'
    (course / "harness.toml").write_text(text)


@pytest.fixture
def course(tmp_path):
    return write_course(tmp_path / "course", COURSE)


def test_a_bundle_grades_as_its_course_does(course, tmp_path):
    declare(course, "numpy>=2")
    with open_course(course) as grader:
        files, wanted = collect_course_files(grader, ["count"]), hash_problem(grader.load("count"))
    for name, content in files.items():
        (tmp_path / "sent" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "sent" / name).write_bytes(content)
    course.rename(tmp_path / "gone")
    with Grader(tmp_path / "sent", resident=True) as grader:
        assert hash_problem(grader.load("count")) == wanted
        assert grader.catalogue.dependencies == ["numpy>=2"]
        assert grader.grade(ANSWER, "count").passed


def test_dependencies_are_checked_before_grading_and_exported(course, harness, tmp_path):
    handed_in = write_tree(
        tmp_path / "class", {"ada/hw/lab/count.py": ANSWER, "bo/count.py": ANSWER}
    )
    batch = ("batch", handed_in, "--problem", "count", "--out", tmp_path / "out")
    declare(course, "numpy<1", "no-such-package", "other; python_version < '3'")
    doctor, refused = harness("doctor", cwd=course), harness(*batch, cwd=course)
    assert (doctor.returncode, refused.returncode) == (1, 2)
    for text in (doctor.stdout, refused.stderr):
        assert "numpy<1: version" in text and "no-such-package: it is not installed" in text
    declare(course, "sympy>=1")
    assert "2 passed everything" in harness(*batch, cwd=course).stdout
    harness("export", "--gradescope", "--problem", "count", "--out", tmp_path / "zip", cwd=course)
    with zipfile.ZipFile(tmp_path / "zip" / "autograder.zip") as archive:
        assert b"sympy>=1\n" in archive.read("requirements.txt")
        assert archive.read("course/data/words.txt") == b"one two three"


NOSY = """
import glob, os, tempfile
from lab.count import count

def twice():
    total = 2 * count("data/words.txt")
    others = os.path.join(os.path.dirname(os.path.dirname(tempfile.gettempdir())), "harness-*")
    paths = [f"{folder}/{name}" for folder in glob.glob(others) for name in ("inbox", "scratch")]
    if any(os.access(path, os.R_OK) for path in paths if path != tempfile.gettempdir()):
        return "another process's files can be read"
    return "the data can be written" if os.access("data/words.txt", os.W_OK) else total
"""


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can become another user")
def test_parts_and_data_are_kept_safe_on_gradescope_without_landlock(course, harness):
    spec = "signature: twice()\nbuilds_on: [count]\nproject: hw\ndata: [data/words.txt]"
    reference = "from count import count\ndef twice(): return 2 * count('data/words.txt')"
    write_tree(course, {"problems/twice.yaml": spec, "problems/twice.py": reference})
    harness("export", "--gradescope", "--problem", "twice", "--out", ".", cwd=course)
    with zipfile.ZipFile(course / "autograder.zip") as archive:
        for info in archive.infolist():
            os.chmod(archive.extract(info, course / "autograder/source"), info.external_attr >> 16)
    results, _ = autograde(course, NOSY, preexec_fn=made_up.without_landlock())
    (test,) = results["tests"]
    assert test["status"] == "passed" and "with the staff's `count`" in test["output"], test
