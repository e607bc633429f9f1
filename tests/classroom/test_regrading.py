"""A second batch into the same folder adds to the first, and never discards grades unasked."""

import shutil
import subprocess

import pytest
from flagship import PLAIN
from made_up_class import PROBLEMS, SCALED, gradebook, scale_by, statuses, table, uploads, write

# Written by the first release, for the files below.
FIRST_RELEASE = PROBLEMS.with_name("first-release")
FIRST_CLASS = {
    "doejane_1_11_hw.py": scale_by(3),
    "roerick_LATE_2_21_hw.py": scale_by(5),
    "poepat_3_31_hw.py": scale_by(7),
}
HOMEWORK = ("--assignment", "hw.yaml", "--problems", PROBLEMS, "--out", "graded", "--jobs", 1)


@pytest.fixture
def old(tmp_path):
    shutil.copytree(FIRST_RELEASE, tmp_path, dirs_exist_ok=True)
    write(tmp_path / "class", FIRST_CLASS)
    return tmp_path / "graded"


def test_late_work_is_added_to_every_table_and_page(harness, tmp_path):
    out, command = tmp_path / "out", ("--out", "out", "--jobs", 1, *SCALED)
    write(tmp_path, {"roster.csv": "name,id\nAnn Lee,1\nBob Ray,2\nCy Fox,3\nDee Orr,4\n"})
    write(tmp_path / "class.zip", {"1.py": scale_by(2), "2.py": scale_by(9)})
    assert harness("batch", "class.zip", "--roster", "roster.csv", *command).returncode == 0
    ann, page = gradebook(out)["1"], (out / "feedback/Ann-Lee-1.html").read_text()
    (tmp_path / "class.zip").unlink()
    write(tmp_path / "late.zip", {"3/hw.py": scale_by(2)})
    write(tmp_path, {"Bob Ray.py": scale_by(2)})
    for late in ("late.zip", "Bob Ray.py"):
        assert harness("batch", late, *command).returncode == 0
    assert uploads(out) == {"Ann Lee": "1", "Bob Ray": "1", "Cy Fox": "1"}
    assert (gradebook(out)["1"], (out / ann["feedback"]).read_text()) == (ann, page)
    assert ("Dee Orr", "missing", "") in statuses(out)
    assert "<b>3 students</b> graded" in (out / "report.html").read_text()
    assert '"submission":"2.py"' in (out / "replaced.jsonl").read_text()

    done = harness("batch", "late.zip", "--out", "out", "--problem", "relu")
    assert (done.returncode, "holds grades for scaled" in done.stderr) == (2, True)
    assert harness("batch", "Bob Ray.py", *command, "--replace").returncode == 0
    assert uploads(out) == {"Bob Ray": "1"}
    assert (gradebook(out)["2"]["total"], gradebook(out)["1"]["status"]) == ("1", "missing")
    assert (out / ann["feedback"]).read_text() != page
    assert '"submission":"1.py"' in (out / "replaced.jsonl").read_text()


def test_a_late_file_joins_a_folder_of_the_first_release(harness, old, tmp_path):
    before, canvas = gradebook(old), table(old / "canvas.csv")
    write(tmp_path / "late", {"awayal_LATE_4_41_hw.py": scale_by(5)})
    done = harness("batch", "late", *HOMEWORK)
    assert done.returncode == 0, done.stderr
    after = gradebook(old)
    assert [after[number] for number in "123"] == [before[number] for number in "123"]
    assert (after["4"]["total"], after["5"]["status"]) == ("10", "missing")
    assert all(row in table(old / "canvas.csv") for row in canvas if row["ID"] not in ("4", "5"))
    assert "3.5 times" in (old / after["3"]["feedback"]).read_text()


def test_untimed_work_that_joins_a_folder_of_the_first_release_is_not_on_time(
    harness, old, tmp_path
):
    sheet = (tmp_path / "hw.yaml").read_text() + "late: {percent: 10, per: once}"
    write(tmp_path, {"hw.yaml": sheet, "late/4.py": scale_by(5)})
    assert harness("batch", "late", *HOMEWORK).returncode == 0
    rows = gradebook(old)
    assert (rows["1"]["total"], rows["2"]["total"], rows["4"]["status"]) == (
        "10",
        "9",
        "unresolved",
    )


def test_a_folder_of_the_first_release_takes_adjustments_and_shows_its_hand_edits(harness, old):
    before = (old / "gradebook.csv").read_text("utf-8").replace("late,10,", "late,9,")
    rows = "student,adjustment,problem,value,reason\n3,override,,4,Appeal"
    write(old, {"gradebook.csv": before, "adjustments.csv": rows})
    assert harness("batch", *HOMEWORK).returncode == 0
    assert uploads(old) == {"Doe, Jane": "10", "Poe, Pat": "4", "Roe, Rick": "10"}
    changes = {row["id"]: (row["before"], row["why"]) for row in table(old / "changes.csv")}
    assert changes["2"] == ("9", "An earlier release's gradebook.csv had another total")
    assert changes["3"] == ("0", "Total set to 4: Appeal")
    assert (old / "earlier/gradebook.csv").read_text("utf-8") == before


def test_the_first_releases_class_regrades_to_the_same_grades_and_variants(harness, old):
    before = gradebook(old)
    assert harness("batch", "class", *HOMEWORK, "--roster", "roster.csv").returncode == 0
    assert [gradebook(old)[number] for number in "123"] == [before[number] for number in "123"]


def test_nobody_fails_a_variant_that_a_new_secret_drew(harness, old, tmp_path):
    (tmp_path / "course.secret").unlink()
    for file in (tmp_path / "class").rglob("*.py"):
        file.write_text(file.read_text().replace("return", "return 99 +"))
    done = harness("batch", "class", *HOMEWORK, "--out", "elsewhere")
    assert "The course secret was made just now" in done.stdout
    assert {row["status"] for row in gradebook(tmp_path / "elsewhere").values()} == {"unresolved"}


@pytest.mark.parametrize("upgraded", [False, True])
def test_another_secret_is_refused(harness, old, tmp_path, upgraded):
    if upgraded:
        assert harness("batch", "class", *HOMEWORK).returncode == 0
    before = {path: path.read_bytes() for path in old.glob("[!.]*.*")}
    (secret := tmp_path / "course.secret").unlink()
    done = harness("batch", "class", *HOMEWORK)
    assert (done.returncode, "no course secret" in done.stderr) == (2, True)
    assert not secret.exists()
    secret.write_text("some other course's secret")
    done = harness("batch", "class", *HOMEWORK)
    assert (done.returncode, "another secret" in done.stderr) == (2, True)
    assert {path: path.read_bytes() for path in before} == before


def test_files_started_from_other_variants_get_no_zeros(harness, old, tmp_path):
    files = {name: f"# harness problem: scaled@factor=3\n{scale_by(3)}" for name in FIRST_CLASS}
    write(tmp_path / "class", files)
    assert "another variant" in harness("batch", "class", *HOMEWORK).stdout.splitlines()[0]
    assert uploads(old) == {"Doe, Jane": "10"}


def test_the_secret_stays_out_of_git_and_is_not_remade_for_an_earlier_export(harness, tmp_path):
    write(tmp_path, {"hw.yaml": "problems: [relu]", ".gitignore": "*.log"})
    export = ("export", "--gradescope", "--assignment", "hw.yaml", "--out", "upload")
    assert harness(*export).returncode == 0
    for command in ("init -q", "add -A", "ls-files"):
        listed = subprocess.check_output(["git", *command.split()], cwd=tmp_path, text=True)
    assert listed.split() == [".gitignore", "hw.yaml", "upload/.gitignore"]
    assert (tmp_path / ".gitignore").read_text() == "*.log\n/course.secret\n"
    (tmp_path / "course.secret").unlink()
    assert harness(*export).returncode == 2


def test_with_no_problem_named_every_total_is_out_of_the_same(harness, tmp_path):
    out, command = tmp_path / "out", ("--out", "out", "--jobs", 1, "--problems", PROBLEMS)
    write(tmp_path, {"class/ann.py": scale_by(2), "late/bob.py": scale_by(2) + PLAIN})
    write(tmp_path, {"late/cy.py": scale_by(2)})
    for source in ("class", "late"):
        assert harness("batch", source, *command).returncode == 0
    assert uploads(out) == {"ann": "1", "bob": "2", "cy": "1"}
    assert [*table(out / "canvas.csv")[0].values()][-1] == "2"
    for name, total in uploads(out).items():
        assert f"<b>{total}</b> of 2" in (out / f"feedback/{name}.html").read_text()
    assert "mean, of 2" in (out / "report.html").read_text()
