"""Nobody gets another's grade, or a zero for work that they may have handed in."""

import pytest
import yaml
from made_up_class import PROBLEMS, SCALED, gradebook, scale_by, statuses, table, totals, write

RIGHT, WRONG = scale_by(2), scale_by(9)
CANVAS_ROSTER = (
    "Student,ID,SIS User ID,Section,Group\n"
    '"Doe, Jane",1,71,A,{0}\n"Roe, Rick",2,72,A,{0}\n"Poe, Pat",3,73,A,\n'
)


@pytest.fixture
def batch(harness, tmp_path):
    """Returns what is printed, and the grades."""

    def run(files, roster=None, *options):
        write(tmp_path / "class.zip", files)
        if roster:
            write(tmp_path, {"roster.csv": roster})
            options += ("--roster", "roster.csv")
        done = harness("batch", "class.zip", "--out", "out", "--jobs", 1, *SCALED, *options)
        assert done.returncode == 0, done.stderr
        return done.stdout, totals(tmp_path / "out")

    return run


def gradescope(*entries):
    files, metadata = {}, {}
    for number, (name, sid, code) in enumerate(entries):
        who = {":name": name, ":sid": sid, ":email": f"{name.replace(' ', '.')}@example.edu"}
        metadata[f"submission_{number}"] = {":submitters": [who]}
        files[f"submission_{number}/hw.py"] = code
    return files | {"submission_metadata.yml": yaml.safe_dump(metadata)}


def test_a_mistyped_id_gives_neither_student_a_grade(batch, tmp_path):
    roster = "name,sid\nAnn Lee,11\nBob Ray,12\nCy Fox,13\nDee Fox,14\nEdward Orr,15\n"
    files = gradescope(
        ("Bob Ray", "12", RIGHT),
        ("Ann Lee", "12", WRONG),  # Bob's id
        ("Cyrus Fox", "14", WRONG),  # the id of Dee, who handed in nothing
        ("Ted Orr", "15", RIGHT),
    )
    printed, grades = batch(files, roster, "--zero-missing")
    assert grades == {"Edward Orr": "1"}
    assert "Ann Lee gave the id 12, which on the roster is Bob Ray's" in printed
    assert "submission_0 (Bob Ray), submission_1 (Ann Lee)" in printed
    assert ("Bob Ray", "unresolved", "") in statuses(tmp_path / "out")
    assert "hw.py" not in (tmp_path / "out/feedback/Bob-Ray-12.html").read_text()


def test_two_accounts_with_one_id_conflict_without_a_roster_too(batch):
    files = gradescope(("Ann Lee", "12", WRONG), ("Bob Ray", "012", RIGHT), ("Cy Fox", "3", RIGHT))
    assert batch(files)[1] == {"Cy Fox": "1"}


def test_an_email_address_outweighs_a_mistyped_id(batch):
    roster = "name,sid,email\nAnn Lee,11,ann.lee@example.edu\nBob Ray,12,bob.ray@example.edu\n"
    files = gradescope(("Bob Ray", "12", RIGHT), ("Ann Lee", "12", WRONG))
    assert batch(files, roster)[1] == {"Ann Lee": "0", "Bob Ray": "1"}


def test_two_files_for_one_student_are_not_chosen_between(batch):
    files = {"11.py": WRONG, "Ann Lee.py": RIGHT, "12.py": RIGHT}
    assert batch(files, "name,id\nAnn Lee,11\nBob Ray,12\n")[1] == {"Bob Ray": "1"}


def test_a_moodle_team_is_its_members_and_never_the_participant_with_its_number(batch):
    files = {
        "Team A_7_assignsubmission_file/hw.py": RIGHT,
        "Default group_assignsubmission_file/hw.py": WRONG,
    }
    rows = ["1,Ann Lee,Team A", "2,Bob Ray,Team A", "3,Cy Fox,Default group", "7,Zed Orr,Team B"]
    roster = "Identifier,Full name,Group\n" + "".join(f"Participant {row}\n" for row in rows)
    printed, grades = batch(files, roster.replace("Group", "Other"))
    assert (grades, "this may be a team" in printed) == ({}, True)
    assert batch(files, roster)[1] == {"Ann Lee": "1", "Bob Ray": "1", "Cy Fox": "0"}


def test_a_canvas_group_download_gives_the_other_members_no_zero(batch, tmp_path):
    files = {"teamone_1_11_hw.py": RIGHT}
    printed, grades = batch(files, CANVAS_ROSTER.format(""), "--zero-missing")
    assert grades == {"Doe, Jane": "1"}
    assert "group work" in printed.splitlines()[0]
    feedback = tmp_path / "out/canvas-feedback.zip"
    assert not feedback.exists()  # Rick would read Jane's own page
    _, grades = batch(files, CANVAS_ROSTER.format("Team One"))
    assert grades == {"Doe, Jane": "1", "Roe, Rick": "1"}
    assert feedback.exists()


def test_zeros_for_missing_work_are_the_instructors_choice(batch):
    files, roster = {"doejane_1_11_hw.py": RIGHT}, CANVAS_ROSTER.format("Lab 1")
    printed, grades = batch(files, roster)
    assert (grades, "--zero-missing" in printed) == ({"Doe, Jane": "1"}, True)
    # Rick is in Jane's group, so her file may be his too.
    assert batch(files, roster, "--zero-missing")[1] == {"Doe, Jane": "1", "Poe, Pat": "0"}


def test_another_sections_roster_is_named_first_and_gives_no_zeros(batch):
    files = {"ann.py": RIGHT, "bob.py": WRONG}
    printed, grades = batch(files, CANVAS_ROSTER.format(""), "--zero-missing")
    assert grades == {}
    assert "could not be matched to the roster: ann, bob" in printed.splitlines()[0]


def test_namesakes_are_kept_apart_and_a_name_may_start_with_a_dot(batch, tmp_path):
    names = ["Ann Lee_1", "Ann Lee_2", ". Sukma_3"]
    files = {f"{name}_assignsubmission_file/hw.py": RIGHT for name in names}
    files[f"._{names[0]}_assignsubmission_file"] = "a Mac's litter"
    assert batch(files, "name\nAnn Lee\nAnn Lee\nSukma\n")[1] == {"Sukma": "1"}
    rows = table(tmp_path / "out/gradebook.csv")
    assert [row["status"] for row in rows] == ["unresolved"] * 4 + ["graded"]
    assert len({row["feedback"] for row in rows}) == 5


@pytest.mark.parametrize("heading", ["Student ID", "Matriculation"])
def test_the_id_column_is_the_one_that_matches_the_download(harness, tmp_path, heading):
    roster = f"ID,Name,{heading}\n1,Ann Lee,2\n2,Bob Ray,40\n3,Cy Fox,41\n"
    sheet = f"folders: ['{PROBLEMS}']\nproblems: {{scaled: {{variants: true}}}}"
    write(tmp_path, {"roster.csv": roster, "hw.yaml": sheet, "course.secret": "t" * 32})
    options = ("--assignment", "hw.yaml", "--roster", "roster.csv")
    assert harness("export", *options, "--out", "packs").returncode == 0
    for name, number in [("Ann", 2), ("Bob", 40), ("Cy", 41)]:
        (starter,) = tmp_path.glob(f"packs/{name}*/starters/scaled.py")
        factor = starter.read_text().split("\n")[0].partition("factor=")[2] or 2
        write(tmp_path / "class", {f"{number}.py": scale_by(factor)})
    assert harness("batch", "class", *options, "--out", "out", "--jobs", 1).returncode == 0
    rows = gradebook(tmp_path / "out")
    assert {number: (row["student"], row["total"]) for number, row in rows.items()} == {
        "2": ("Ann Lee", "1"),
        "40": ("Bob Ray", "1"),
        "41": ("Cy Fox", "1"),
    }
