"""Measured time. The answers here sleep, which gives a lower bound on any machine."""

import csv
import math

import pytest
from courses import open_course, write_course, write_tree

from harness.errors import Cancelled
from harness.sandbox.budget import Budget

SPEC = """
    signature: double(x)
    sizes: {N: {min: 1, max: 5000}}
    arguments: {x: {type: array, shape: [N, 2]}}
    constraints: [N <= 9000]
    groups: {values: {with: {N: {max: 9}}}}
"""
NAP = 0.02
SLEEP = f"time.sleep({NAP})"


def answer(large="pass", top=""):
    """`large` runs only on the timed inputs. No condition names their size, to be aimed at."""
    return (
        f"import time, torch\n{top}\n"
        "def double(x):\n"
        "    for _ in range(len(x) >> 12):\n"
        f"        {large}\n"
        "    return 2 * x\n"
    )


def assert_slept(timing):
    assert timing.seconds + timing.overhead_seconds > 0.99 * NAP  # both are rounded


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr("harness.service.timing.ROUND_CALLS", 3)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    files = {"problems/double.yaml": SPEC, "problems/double.py": answer()}
    return write_course(tmp_path_factory.mktemp("timed"), files)


@pytest.fixture(scope="module")
def grader(course):
    with open_course(course) as grader:
        yield grader


def test_it_is_measured_only_on_request_and_changes_nothing_else(grader):
    code = answer(SLEEP)
    plain, timed = grader.grade(code), grader.grade(code, timed=True)
    timing = timed.timing
    assert (plain.timing, timed.score, timed.groups) == (None, 1, plain.groups)
    assert 5000 < timing.sizes["N"] <= 9000
    assert timing.low <= timing.ratio <= timing.high
    assert_slept(timing)


def test_the_submission_cannot_set_the_clock(grader):
    top = "time.perf_counter = time.monotonic = time.time = lambda: 0.0"
    assert_slept(grader.grade(answer(SLEEP, top), timed=True).timing)


def test_work_left_until_the_result_is_read_is_timed_too(grader):
    code = (
        "import time\nfrom harness.worker.tensors import Packer\nread = Packer.tensor\n"
        f"def late(self, t): return time.sleep({NAP} * (len(t) >> 12)) or read(self, t)\n"
        "Packer.tensor = late\ndef double(x): return 2 * x"
    )
    assert_slept(grader.grade(code, timed=True).timing)


@pytest.mark.parametrize(
    ("large", "words"),
    [
        ("return kept.setdefault(x.shape, 2 * x)", "Its result is wrong on a large input"),
        ("raise ValueError('too long')", "It stops on the large input. ValueError: too long"),
    ],
)
def test_each_call_has_fresh_inputs_and_is_checked(grader, large, words):
    result = grader.grade(answer(large, "kept = {}"), timed=True)
    assert (result.verdict, result.timing.ratio) == ("pass", None)
    assert result.timing.not_timed.startswith(words)


def test_an_answer_that_relies_on_the_pages_range_is_timed_within_it(grader):
    code = answer(f"{SLEEP}; [0][len(x) // 5001]")
    assert grader.grade(code, timed=True).timing.sizes == {"N": 5000}


def test_it_takes_none_of_an_uploads_time():
    upload = Budget(1)
    timing = upload.share(is_extra=True)
    timing.charge(5)
    assert (upload.left, timing.left) == (1, math.inf)
    upload.cancel()
    with pytest.raises(Cancelled):
        timing.charge(0)


def test_a_wrong_answer_is_not_timed(grader):
    (result,) = grader.grade_many([("def double(x): return x", "double")], timed=True)
    assert result.timing.describe() == "Not timed. Only a right answer is timed."


def test_a_graded_class_can_be_timed_later(harness, course, tmp_path):
    write_tree(tmp_path / "class", {"ann.py": answer(SLEEP), "bo.py": "double = abs"})
    batch = ("batch", tmp_path / "class", "--problem", "double", "--out", tmp_path / "out")

    def read(*options):
        done = harness(*batch, *options, cwd=course)
        assert done.returncode == 0, done.stderr
        return list(csv.DictReader((tmp_path / "out/gradebook.csv").open(encoding="utf-8-sig")))

    before, after = read(), read("--time")
    ann, bo = (row.pop("double time ratio") for row in after)
    assert (after, float(ann) > 0, bo) == (before, True, "")
    assert "paired calls" in (tmp_path / "out" / after[0]["feedback"]).read_text("utf-8")
