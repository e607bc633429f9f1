"""Reading a class: zips, layouts and whose file is whose. Nothing here runs a submission."""

import io
import random
import stat
import zipfile
from datetime import datetime
from functools import partial

import made_up_class as made_up
import pytest
from made_up_class import write

from harness.classroom.gradebook.journal import JournalLine, open_journal
from harness.classroom.intake.enrolment import enrol
from harness.classroom.intake.layouts import sort_by_sender
from harness.classroom.intake.roster import Roster, read_roster
from harness.classroom.students import Student, Upload, make_file_names
from harness.errors import UsageError
from harness.grading.result import Result
from harness.submission.archive import Member, Refused, open_archive
from harness.submission.files import read_candidates, read_files

TRIES, LATEST = [(1, "hw.py"), (2, "hw.py"), (1, "a - b.py")], datetime(2026, 3, 2, 9, 5)
LITTER = {"__MACOSX/._hw.py": "", ".DS_Store": "", ".ipynb_checkpoints/hw-checkpoint.py": ""}


@pytest.fixture
def sort(tmp_path):
    def run(files, layout=None, name="class.zip"):
        with open_archive(write(tmp_path / name, files), tmp_path / "out") as archive:
            return sort_by_sender(archive, layout)

    return run


def owners(download):
    return {s.id: list(each.files) for each in download.uploads for s in each.students}


@pytest.mark.parametrize("name", ["class.zip", "my class"])
@pytest.mark.parametrize("layout", ["canvas", "moodle", "gradescope", "folders"])
def test_each_of_300_gets_exactly_their_own_files(tmp_path, layout, name):
    pupils = made_up.pupils(300)
    files = getattr(made_up, layout)(pupils) | LITTER
    if name.endswith(".zip"):
        files = {f"zipped again/{path}": text for path, text in files.items()}
    with open_archive(write(tmp_path / name, files), tmp_path / "out") as archive:
        download = sort_by_sender(archive)
        found = {
            (student.id, file, member.read())
            for upload in enrol(download.uploads, None).uploads
            for student in upload.students
            for file, member in upload.files.items()
        }
    assert (download.layout, download.strays) == (layout.replace("folders", "plain"), [])
    assert found == {
        (pupil.id, file, text if isinstance(text, bytes) else text.encode())
        for pupil in pupils
        for file, text in pupil.files.items()
    }


def test_canvas_names_are_taken_apart_whatever_they_hold(sort):
    dice = random.Random(0)
    words = ["lee", "van_der", "müller", "李", "o'neil", "late", "anon", "x-1-y"]
    tails = ["hw.py", "hw_1_2_3.py", "1_2.ipynb", "a_LATE_4_5_b.py", "hw (1)-2.py", "text.html"]
    wanted = {
        str(n): ("".join(dice.choices(words, k=2)), dice.random() < 0.3, dice.choice(tails))
        for n in range(100, 400)
    }
    files = {f"{w}{'_LATE' * late}_{n}_9{n}_{tail}": "" for n, (w, late, tail) in wanted.items()}
    found = sort(files).uploads
    assert {
        h.students[0].id: (h.students[0].name, h.timing.late, *h.files) for h in found
    } == wanted


def test_canvas_entries_anonymous_names_and_second_uploads(sort):
    names = ["LATE_anon_x7Kq2_5_hw.py", "ann_1_text.html", "bob_2_8_hw.py", "bob_2_9_hw.py"]
    download = sort(dict.fromkeys(names, ""))
    assert owners(download) == {
        "anon_x7Kq2": ["hw.py"],
        "1": ["text.html"],
        "2": ["hw.py", "upload 8/hw.py"],
    }


@pytest.mark.parametrize("pattern", ["{}_2025_01_hw.py", "hw_1_2_{}.py"])
def test_plain_names_with_numbers_are_not_taken_for_canvas(sort, pattern):
    names = [pattern.format(who) for who in ("ann", "bob")]
    download = sort(dict.fromkeys([*names, "notes.txt"], ""), name="class")
    assert [upload.name for upload in download.uploads] == names
    assert download.strays == ["notes.txt"]


@pytest.mark.parametrize("wrapper", ["", "class/"])
def test_an_empty_folder_is_a_submission_too(sort, wrapper):
    download = sort({f"{wrapper}ann/hw.py": "", f"{wrapper}bob/": ""})
    assert owners(download) == {"ann": ["hw.py"], "bob": []}


def test_a_gradescope_group_shares_one_submission_and_the_latest_counts(sort):
    metadata = """
submission_9:
  :submitters:
  - {":name": Ann, ":sid": 007, ":email": ann@example.edu}
submission_10:
  :submitters:
  - {":name": Ann, ":sid": 007, ":email": ann@example.edu}
  - :name: Bob
    :sid:
    :email: bob@example.edu
"""
    files = {"submission_9/old.py": "", "submission_10/new.py": ""}
    enrolment = enrol(sort(files | {"submission_metadata.yml": metadata}).uploads, None)
    assert owners(enrolment) == {"007": ["new.py"], "bob@example.edu": ["new.py"]}
    assert enrolment.replaced == ["submission_9"]
    assert enrolment.uploads[0].variant_key == "ann@example.edu"


def test_blackboard_and_brightspace_give_each_files_latest_version_and_the_latest_time(sort):
    blackboard = "HW_1_{}_attempt_2026-03-0{}-09-05-00{}"
    files = {blackboard.format("jo_li", day, f"_{name}"): "" for day, name in TRIES}
    files[blackboard.format("jo_li", 2, ".txt")] = (
        "Name: Jo (Joanna) Li (jo_li)\r\nAssignment: HW_1"
    )
    for form in ("{}/{}", "{} - {}"):
        stamps = ((f"12-34 - jli7 Jo Li-Ray - Mar {day}, 2026 905 AM", name) for day, name in TRIES)
        (upload,) = sort({form.format(*each): "" for each in stamps}).uploads
        assert (upload.students[0].name, upload.students[0].login) == ("Jo Li-Ray", "jli7")
        assert (upload.timing.submitted, sorted(upload.files)) == (LATEST, ["a - b.py", "hw.py"])
        assert "Mar 2" in upload.files["hw.py"].name
    (upload,) = sort(files).uploads
    assert (upload.students[0].name, upload.students[0].id) == ("Jo (Joanna) Li", "jo_li")
    assert (upload.timing.submitted, sorted(upload.files)) == (LATEST, ["a - b.py", "hw.py"])


def test_clones_are_told_from_plain_folders_by_their_folder_or_the_roster(sort, tmp_path):
    clones = {"hw-1-jo-li/hw.py": "", "hw-1-jo-team/src/hw.py": ""}
    assert list(owners(sort(clones))) == ["hw-1-jo-li", "hw-1-jo-team"]
    assert list(owners(sort(clones, name="hw-1-submissions"))) == ["jo-li", "jo-team"]
    rows = ["a@x.edu,Jo-Li,1,,", "b@x.edu,bo,2,Bo,Jo Team", "c@x.edu,cy,3,,Jo Team", "d@x.edu,,,"]
    text = "\n".join(["identifier,github_username,github_id,name,group_name", *rows])
    roster = read_roster(write(tmp_path, {"roster.csv": text}) / "roster.csv")
    with open_archive(tmp_path / "class.zip", tmp_path / "out") as archive:
        enrolment = enrol(sort_by_sender(archive, None, roster.students).uploads, roster)
    assert owners(enrolment) == {
        "a@x.edu": ["hw.py"],
        "b@x.edu": ["src/hw.py"],
        "c@x.edu": ["src/hw.py"],
    }
    assert [student.id for student in enrolment.missing] == ["d@x.edu"]


def zipped(name, content=b"", mode=stat.S_IFREG, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        info = zipfile.ZipInfo(name)
        info.external_attr = mode << 16
        archive.writestr(info, content, method)
    return buffer.getvalue()


BAD_ZIPS = {
    "parent": (lambda: zipped("a/../../b.py"), "points outside"),
    "backslash": (lambda: zipped("..\\b.py"), "points outside"),
    "absolute": (lambda: zipped("/b.py"), "points outside"),
    "drive": (lambda: zipped("C:\\b.py"), "points outside"),
    "link": (lambda: zipped("b.py", b"other.py", stat.S_IFLNK), "is a link"),
    "bomb": (lambda: zipped("b.py", bytes(2**26 + 1)), "over the limit of 1 MB"),
    "bzip2": (lambda: zipped("b.py", method=zipfile.ZIP_BZIP2), "other than Deflate"),
    "cut short": (lambda: zipped("b.py")[:-9], "whole zip"),
}


@pytest.mark.parametrize("kind", BAD_ZIPS)
def test_a_bad_file_in_a_zip_is_not_read_and_a_bad_zip_is_only_its_students(tmp_path, kind):
    make, cause = BAD_ZIPS[kind]
    source = write(tmp_path / "class", {"ann.zip": make()})
    with open_archive(source, tmp_path / "out") as archive:
        (answer,) = read_candidates(read_files(archive.members))
    assert cause in answer.unreadable


@pytest.mark.parametrize("kind", ["backslash", "absolute", "drive", "cut short"])
def test_a_download_that_no_platform_would_write_is_refused(tmp_path, kind):
    make, cause = BAD_ZIPS[kind]
    source = write(tmp_path, {"class.zip": make()}) / "class.zip"
    with pytest.raises(Refused, match=cause), open_archive(source, tmp_path / "out"):
        pass


def test_no_damage_to_a_students_zip_stops_the_batch(tmp_path):
    dice, whole = random.Random(0), zipped("é/hw.py", b"x = 1\n" * 9)
    outcomes = set()
    for _ in range(2000):
        content = bytearray(whole)
        for _ in range(dice.randint(1, 4)):
            content[dice.randrange(len(content))] = dice.choice([0, 255, dice.randrange(256)])
        member = Member("ann.zip", len(content), partial(io.BytesIO, content))
        files = read_files({"ann.zip": member})
        outcomes.add((bool(files.code), bool(files.refused)))
    assert outcomes >= {(True, False), (False, True)}


def test_a_students_zip_and_renamed_helper_are_read_and_odd_names_are_only_theirs(tmp_path):
    files = {
        "hw.py": "import helper",
        "helper-1.py": "x = 1",
        "more.zip": zipped("src/b.py", b"y = 2"),
        "hw.py/under a file.py": "",
        f"{'long' * 99}.py": "",
    }
    with open_archive(write(tmp_path / "ann.zip", files), tmp_path / "out") as archive:
        answers = {answer.file: answer for answer in read_candidates(read_files(archive.members))}
    assert answers["hw.py"].submission.neighbours == {"helper.py": b"x = 1"}
    assert answers["more.zip/src/b.py"].contents.names == ["y"]
    assert answers["hw.py/under a file.py"].submission.folder == "hw.py/"
    assert [len(file) for file, each in answers.items() if "rename it" in each.unreadable] == [399]


def test_a_roster_is_matched_by_the_right_number_and_never_by_a_shared_name():
    roster = [
        Student("Doe, Jane", "17"),
        Student("Rick Roe", "42"),
        Student("Ann Lee", "1"),
        Student("Ann Lee", "2"),
    ]
    senders = [("Jane Doe", "42"), ("Ann Lee", "1")]  # Moodle's numbers, which are not the ids
    uploads = [Upload(name, [Student(name, n, participant=n)]) for name, n in senders]
    enrolment = enrol(uploads, Roster(roster, []))
    jane, ann = (upload.students[0] for upload in enrolment.uploads)
    assert jane.id == "17"
    assert "Several students on the roster have this name" in enrolment.doubts[ann]
    assert enrolment.missing == roster[1:]
    by_number = enrol([Upload("0042.py", [Student("0042", "0042")])], Roster(roster, [])).uploads
    assert (by_number[0].students, by_number[0].variant_key) == ([roster[1]], "42")


def test_every_student_gets_a_file_name_of_their_own():
    students = [Student(name, name) for name in ("ann", "Ann", "../ann", "ann-2", "...", "?")]
    names = [name.casefold() for name in make_file_names(students).values()]
    assert names == ["ann", "ann-2", "ann-3", "ann-2-2", "student", "student-2"]


@pytest.mark.parametrize(
    "name", ["प्रिया शर्मा", "สมศักดิ์ ใจดี", "Александра Константиновна Рождественская"]
)
def test_a_file_name_keeps_a_name_whole(name):
    assert [*make_file_names([Student(name, "7")]).values()] == [f"{name.replace(' ', '-')}-7"]
    (long,) = make_file_names([Student(name * 50, name * 40)]).values()
    assert len(long.encode()) < 230


def test_a_journal_cut_at_any_byte_keeps_its_whole_lines(tmp_path):
    lines = [JournalLine(submission=n, students=[n], results=[Result("p", "pass")]) for n in "aé"]
    with open_journal(tmp_path) as journal:
        for line in lines:
            journal.add(line)
        with pytest.raises(UsageError, match="another batch"), open_journal(tmp_path):
            pass
    whole = (tmp_path / "results.jsonl").read_bytes()
    for length in range(0, len(whole), 3):
        (tmp_path / "results.jsonl").write_bytes(whole[:length])
        with open_journal(tmp_path) as journal:
            due = [line for line in lines if journal.get(line.submission) != line]
            assert len(due) == 2 - whole[:length].count(b"\n")
            for line in due:
                journal.add(line)
        assert (tmp_path / "results.jsonl").read_bytes() == whole
