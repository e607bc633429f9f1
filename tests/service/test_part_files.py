"""Parts in files of their own: what is wrong with one file costs only its part."""

import pytest
from courses import write_tree

SPEC = "arrays: numpy\narguments: {x: {type: array, shape: [3]}}\n"
DOUBLE = "def double(x):\n    return 2 * x\n"
LATER = "from .first import double\ndef after(x):\n    return double(x) + 1\n"
COURSE = {
    "problems/double.yaml": f"signature: lab.first:double(x)\nproject: hw\n{SPEC}",
    "problems/double.py": DOUBLE,
    "problems/after.yaml": "signature: lab.later:after(x)\nproject: hw\nbuilds_on: [double]\n"
    + SPEC,
    "problems/after.py": LATER.replace(".first", "double"),
    "problems/loose.yaml": f"signature: after(x)\nbuilds_on: [twice]\n{SPEC}",
    "problems/loose.py": LATER.replace(".first", "twice"),
    "problems/twice.yaml": f"signature: double(x)\n{SPEC}",
    "problems/twice.py": DOUBLE,
    "hw/lab/__init__.py": "",
    "hw/lab/io.py": "def load(): pass\n",
    "hw/lab/first.py": "ONE = 1\ndef double(x):\n    raise NotImplementedError\n",
    "hw/lab/later.py": "from .first import double\ndef after(x):\n    raise NotImplementedError\n",
}
BROKEN = {
    "a missing colon": DOUBLE.replace(":", ""),
    "a misspelt import": f"import nunpy as np\nONE = 1\n{DOUBLE}",
    "another name": "ONE = 1\n" + DOUBLE.replace("double", "dbl"),
    "a stray line": f"{DOUBLE}print(double(xs))\nONE = 1\n",
    "a fatal line": f"{DOUBLE}import os\nos.abort()\nONE = 1\n",
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_file_costs_nothing_in_a_later_part_that_uses_its_helpers(grader, tmp_path, fault):
    later = LATER.replace("import double", "import double, ONE").replace("+ 1", "+ ONE")
    files = {"first.py": BROKEN[fault], "later.py": later}
    result = grader.grade(write_tree(tmp_path, files), "after")
    assert result.passed and result.staff_parts == ["double"], result
    assert "double is missing or cannot be imported" in result.notes[0]


@pytest.mark.parametrize(
    "files",
    [
        {"lab/first.py": BROKEN["another name"], "lab/b.py": LATER},
        {"lab/b.py": LATER},
        {
            "first.py": BROKEN["a stray line"],
            "b.py": LATER.replace(".first import double", "first import *"),
        },
        {
            "first.py": BROKEN["a missing colon"],
            "b.py": "def after(x):\n    from first import double\n    return double(x) + 1",
        },
    ],
)
def test_the_file_is_found_without_a_starter_tree(grader, tmp_path, files):
    assert (result := grader.grade(write_tree(tmp_path, files), "loose")).passed, result


def test_the_later_parts_own_mistake_still_costs(grader, tmp_path):
    files = {"first.py": BROKEN["a missing colon"], "later.py": LATER.replace("+", "-")}
    result = grader.grade(write_tree(tmp_path, files), "after")
    assert (result.verdict, result.score, result.staff_parts) == ("wrong-answer", 0, [])


@pytest.mark.parametrize("folder", ["", "hw/lab/"])
def test_the_file_that_lacks_the_answer_is_blamed(grader, tmp_path, folder):
    absent = grader.grade(write_tree(tmp_path, {f"{folder}later.py": LATER}), "double")
    assert absent.failure.message.startswith("`lab/first.py` is missing")
    files = {f"{folder}first.py": BROKEN["another name"]}
    renamed = grader.grade(write_tree(tmp_path, files), "double")
    assert (renamed.verdict, renamed.file, renamed.notes) == ("not-found", *files, [])
    assert "first.py` does not define `double`" in renamed.failure.message


def test_a_message_has_no_scratch_path(grader, tmp_path):
    files = {"first.py": DOUBLE, "later.py": f"from .first import absent\n{LATER}"}
    assert "(lab/first.py)" in grader.grade(write_tree(tmp_path, files), "after").failure.message


def test_the_courses_own_files_need_no_mention(grader, tmp_path):
    files = {name: text for name, text in COURSE.items() if name.startswith("hw/")}
    write_tree(tmp_path, files | {"hw/lab/first.py": DOUBLE, "hw/lab/later.py": LATER})
    assert [(r.passed, r.notes) for r in grader.grade_each(tmp_path, ["double", "after"])] == [
        (True, [])
    ] * 2


def test_a_handout_leads_to_one_tree_and_to_the_first_part_first(course, harness, tmp_path):
    pack, names = tmp_path / "pack", ("--problem", "after", "--problem", "double")
    assert harness("export", "--out", pack, *names, cwd=course).returncode == 0
    for folder in (course, pack):
        listed = harness("list", cwd=folder).stdout
        assert listed.index(" double ") < listed.index(" after ")
    index, page = ((pack / "pages" / n).read_text() for n in ("index.html", "problems/after.html"))
    assert index.index("double.html") < index.index("after.html") and "PyTorch ex" not in index
    assert "harness grade starters/hw " in page and "harness start" not in page
    assert "are `lab/first.py`, `lab/later.py`" in (pack / "README.md").read_text()
    started = harness("start", "after", cwd=pack).stdout
    assert "starters/hw is there already. Fill in starters/hw/lab/later.py" in started


def test_the_gradebook_remarks_on_follow_through_credit(course, harness, tmp_path):
    write_tree(tmp_path / "work/ana", {"later.py": LATER})
    names = ("--problem", "after", "--problem", "double", "--jobs", "1")
    harness("batch", tmp_path / "work", "--out", tmp_path / "out", *names, cwd=course)
    remark = "after has follow-through credit, with the staff's double."
    assert remark in (tmp_path / "out/gradebook.csv").read_text()
