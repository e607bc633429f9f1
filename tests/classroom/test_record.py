"""What an output folder keeps, and what it will not overwrite."""

import re
import shutil
import zipfile
from pathlib import Path

import platforms
import pytest
from made_up_class import PROBLEMS, SCALED, gradebook, scale_by, table, totals, write
from platforms import Work

from harness.classroom.gradebook.outputs import Outputs
from harness.errors import UsageError

RIGHT, WRONG = scale_by(2), scale_by(9)
HEADINGS = "student,adjustment,problem,value,reason\n"


@pytest.fixture
def batch(harness):
    def run(*arguments, status=0, problems=SCALED):
        done = harness("batch", *arguments, "--out", "out", "--jobs", 1, *problems)
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    return run


def test_a_hand_edit_stops_the_batch_and_an_override_lasts(batch, tmp_path):
    out = tmp_path / "out"
    batch(write(tmp_path / "class", {"007.py": RIGHT, "bob.py": WRONG}))
    heading, *rows = (out / "gradebook.csv").read_text("utf-8-sig").splitlines()
    resaved = "\n".join([heading, *rows[::-1]]).replace("007,007", "7,7")
    (out / "gradebook.csv").write_text(edited := resaved.replace("graded,,0,", "graded,,0.5,"))
    assert "gradebook.csv: bob, total: `0` became `0.5`\nTo change" in batch(status=2)
    assert (out / "gradebook.csv").read_text() == edited

    (out / "gradebook.csv").write_text(resaved, "utf-16")  # sorted and saved, which is no edit
    write(out, {"adjustments.csv": f"{HEADINGS}bob,override,,0.5,Appeal\ncy,excused,,,"})
    assert "line 3, has no effect: `cy`" in batch()
    (out / "results.jsonl").unlink()
    shutil.rmtree(tmp_path / "class")
    assert "Graded 2 now" in batch()
    assert totals(out) == {"007": "1", "bob": "0.5"}
    (out / "adjustments.csv").unlink()
    assert "adjustments.csv is missing" in batch(status=2)


def test_no_file_is_overwritten_or_removed_unless_a_batch_wrote_it(tmp_path):
    write(tmp_path, {"report.html": "somebody's own"})
    first = Outputs(tmp_path)
    for name in ("report.html", "feedback/ann.html", "feedback/bob.html"):
        first.write(name, b"first")
    assert first.finish()
    assert (tmp_path / "earlier/report.html").read_text() == "somebody's own"
    second = Outputs(tmp_path)
    second.refuse_edits()
    write(tmp_path, {"feedback/ann.html": "Well done!"})  # while the batch is grading
    for step in (lambda: second.write("feedback/ann.html", b"second"), second.finish):
        with pytest.raises(UsageError, match=r"feedback/ann\.html"):
            step()
    assert (tmp_path / "feedback/ann.html").read_text() == "Well done!"


class Caseless(type(Path())):
    """A folder on a disk that ignores case."""

    def __truediv__(self, name):
        return super().__truediv__(name.lower())


@pytest.mark.parametrize("disk", [Path, Caseless])
@pytest.mark.parametrize("is_killed", [False, True])
def test_a_page_may_be_renamed_by_case_alone(tmp_path, disk, is_killed):
    for name, content in (("ann", b"first"), ("Ann", b"second"), ("ANN", b"second")):
        for is_last in (False, True)[not is_killed :]:
            outputs = Outputs(disk(tmp_path))
            outputs.refuse_edits()
            outputs.write(f"feedback/{name}.html", content)
            assert not (is_last and outputs.finish())
        assert [page.read_bytes() for page in tmp_path.glob("feedback/*")] == [content]
    (disk(tmp_path) / "feedback/ANN.html").write_text("Well done!")
    with pytest.raises(UsageError, match="edited by hand"):
        Outputs(disk(tmp_path)).write("feedback/ann.html", b"third")


def test_a_stated_time_is_that_of_one_version_and_an_extension_needs_an_end(batch, tmp_path):
    out, homework = tmp_path / "out", ("--assignment", "hw.yaml", "--zero-missing")
    sheet = f"folders: ['{PROBLEMS}']\nproblems: {{scaled: 10}}\nlate: {{percent: 10}}\n"
    rows = f"{HEADINGS}ann,submitted,,1 day late,\nbob,on time,,,\ncy,extension,,1 day,\n"
    write(tmp_path, {"hw.yaml": sheet, "course.secret": "t" * 32, "out/adjustments.csv": rows})
    write(tmp_path, {"roster.csv": "name\nann\nbob\ncy"})
    first = write(tmp_path / "first.zip", dict.fromkeys(["ann.py", "bob.py"], RIGHT))
    printed = batch(first, "--roster", "roster.csv", problems=homework)
    assert re.search("No grade for cy.*Add `due`", printed)
    assert totals(out) == {"ann": "9", "bob": "10"}

    write(tmp_path, {"hw.yaml": f"{sheet}due: 2026-03-06"})
    later = write(tmp_path / "later.zip", dict.fromkeys(["ann.py", "bob.py"], f"{RIGHT}# again"))
    printed = batch(later, problems=homework)
    assert "does not hold for the new work of: ann" in printed
    assert "still holds for: bob" in printed
    assert (totals(out), gradebook(out)["ann"]["status"]) == (
        {"bob": "10", "cy": "0"},
        "unresolved",
    )
    batch(problems=homework)
    assert "ann" not in totals(out)
    write(out, {"adjustments.csv": f"{rows}ann,submitted,,3 days late,"})
    batch(problems=homework)
    assert totals(out)["ann"] == "7"
    batch(first, "--supersede", problems=homework)
    assert totals(out)["ann"] == "9"


def test_a_roster_with_a_spreadsheets_dates_and_names_reads_well(batch, tmp_path):
    sheet = f"folders: ['{PROBLEMS}']\nproblems: {{scaled: 1}}\ndue: 2026-03-06\n"
    roster = 'name,id,submitted\n"Lee, Ann",1,3/7/2026 10:00\n"Ray, Bob",2,\n"Orr, Dee",3,\n'
    files = {"hw.yaml": sheet + "late: {percent: 33.33}", "roster.csv": roster, "class/1.py": RIGHT}
    write(tmp_path, files)
    printed = batch("class", "--roster", "roster.csv", problems=("--assignment", "hw.yaml"))
    assert "No submission was found for Orr, Dee; Ray, Bob." in printed
    assert totals(tmp_path / "out") == {"Lee, Ann": "0.6667"}
    assert "<b>0.67</b> of 1" in (tmp_path / "out/feedback/Lee-Ann-1.html").read_text("utf-8")


def test_a_stale_worksheet_gives_new_work_no_time(batch, tmp_path):
    sheet = f"folders: ['{PROBLEMS}']\nproblems: {{scaled: 10}}\nlate: {{percent: 10}}"
    tries = [Work("Ann Lee", WRONG, -5), Work("Ann Lee", RIGHT, 30)]
    for at, work in enumerate(tries):
        files, roster = platforms.moodle([work], [work])
        write(tmp_path / f"{at}.zip", files)
        write(tmp_path, {f"{at}.csv": roster, "hw.yaml": sheet, "course.secret": "t" * 32})
    homework = ("--assignment", "hw.yaml")
    batch("0.zip", "--roster", "0.csv", problems=homework)
    assert "lists a later hand-in" in batch("--roster", "1.csv", problems=homework)
    assert "not known when" in batch("1.zip", "--roster", "0.csv", problems=homework)
    assert totals(tmp_path / "out") == {}
    batch("--roster", "1.csv", problems=homework)
    assert totals(tmp_path / "out") == {"Ann Lee": "8"}  # by the worksheet's status alone


def test_an_extension_in_moodle_is_one_students_and_outlasts_its_worksheet(batch, tmp_path):
    def write_sheet(*rows):
        headings = (
            "Identifier,Full name,Status,Group,Grade,Maximum grade,Last modified (submission)"
        )
        lines = [f"Participant {row},,10.00,8 March 2026 1:59 AM,-" for row in rows]
        write(tmp_path, {"sheet.csv": "\n".join([f"{headings},Last modified (grade)", *lines])})

    late, extended = "Sent - 1 day 2 hours late", "Sent - Extended until: 9 March 2026 11:59 PM"
    write_sheet(f"1,Ann Lee,{late},Team 1", f"2,Bob Ray,{extended},Team 1", f"3,Cy Fox,{extended},")
    files = {f"{who}_assignsubmission_file/hw.py": RIGHT for who in ("Team 1_9", "Cy Fox_3")}
    sheet = f"folders: ['{PROBLEMS}']\nproblems: {{scaled: 10}}\nlate: {{percent: 10}}\n"
    write(tmp_path, {"hw.yaml": sheet, "course.secret": "t" * 32})
    homework, grades = (
        ("--assignment", "hw.yaml"),
        {"Ann Lee": "8", "Bob Ray": "10", "Cy Fox": "10"},
    )
    batch(write(tmp_path / "class.zip", files), "--roster", "sheet.csv", problems=homework)
    assert totals(tmp_path / "out") == grades

    write(tmp_path, {"hw.yaml": f"{sheet}due: 2026-03-06"})
    write_sheet("4,Dee Orr,Sent,")  # another section's
    batch("--roster", "sheet.csv", problems=homework)
    assert totals(tmp_path / "out") == grades


def test_a_comment_on_a_failure_is_not_shown_for_work_that_is_in_doubt(batch, tmp_path):
    write(tmp_path, {"roster.csv": "name\nAnn Lee"})
    batch(write(tmp_path / "class", {"Ann Lee.py": WRONG, "x.py": WRONG}), "--roster", "roster.csv")
    label = re.search(r"failure-\w{6}", (tmp_path / "out/report.html").read_text())[0]
    write(tmp_path, {"out/adjustments.csv": f"{HEADINGS}{label},comment,scaled,,Nine is too many"})
    batch()
    pages = (tmp_path / "out/feedback").iterdir()
    assert [page.stem for page in pages if "too many" in page.read_text()] == ["Ann-Lee"]


def test_a_teams_page_goes_back_only_if_it_holds_nothing_of_one_members(batch, tmp_path):
    files = {f"Team {n}_{n}_assignsubmission_file/hw.py": RIGHT for n in (1, 2)}
    roster = "name,group\nAnn Lee,Team 1\nBob Ray,Team 1\nCy Fox,Team 2\nDee Orr,Team 2\n"
    rows = "Team 1,extra,,1,Tidy\nCy Fox,extension,,2 days,In hospital"
    write(tmp_path, {"roster.csv": roster, "out/adjustments.csv": HEADINGS + rows})
    printed = batch(write(tmp_path / "class.zip", files), "--roster", "roster.csv")
    assert "Not in the feedback zip: Cy Fox, Dee Orr" in printed
    assert totals(tmp_path / "out") == {
        "Ann Lee": "2",
        "Bob Ray": "2",
        "Cy Fox": "1",
        "Dee Orr": "1",
    }
    with zipfile.ZipFile(tmp_path / "out/moodle-feedback.zip") as archive:
        (name,) = archive.namelist()
        assert name == "Team 1_1_assignsubmission_file_feedback.html"
        assert b"Ann Lee, Bob Ray" in archive.read(name)
    assert (
        "hospital"
        not in (tmp_path / "out" / gradebook(tmp_path / "out")["Dee Orr"]["feedback"]).read_text()
    )


def test_a_second_sections_roster_leaves_the_first_sections_grades(batch, tmp_path):
    for section, (name, number) in enumerate([("Ann Lee", 1), ("Bob Ray", 2)]):
        write(tmp_path, {"roster.csv": f"name,id\n{name},{number}"})
        batch(write(tmp_path / f"{section}.zip", {f"{number}.py": RIGHT}), "--roster", "roster.csv")
    assert "kept 2" in batch()
    assert totals(tmp_path / "out") == {"Ann Lee": "1", "Bob Ray": "1"}


def test_a_file_that_goes_back_to_an_earlier_version_counts_again(batch, tmp_path):
    for code in (WRONG, RIGHT, WRONG):
        batch(write(tmp_path / "class", {"ann.py": code}))
    assert [row["after"] for row in table(tmp_path / "out/changes.csv")] == ["0", "1"]
    course = write(tmp_path / "other", {p.name: p.read_bytes() for p in PROBLEMS.glob("scaled.*")})
    assert "give a download too" in batch(status=2, problems=("--problems", course))


def test_the_first_version_of_the_record_opens_and_regrades_to_the_same_totals(harness, tmp_path):
    """Never write `first-record` again: it stands for the folders that instructors have."""
    shutil.copytree(PROBLEMS.with_name("first-record"), tmp_path, dirs_exist_ok=True)
    done = harness("batch", "--out", "graded", "--assignment", "hw.yaml")
    assert done.returncode == 0, done.stderr
    assert totals(tmp_path / "graded") == {"Ann Lee": "11", "Bob Ray": "8"}
    assert [row["Bewertung"] for row in table(tmp_path / "graded/moodle.csv")] == [
        "100,00",
        "80,00",
    ]
    assert table(tmp_path / "graded/changes.csv") == []
