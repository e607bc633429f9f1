"""Rosters and assignment files, as people save them."""

import csv
import io
import random

import pytest
from made_up_class import PROBLEMS, write

from harness.classroom.assignment import Assignment
from harness.classroom.intake.roster import read_roster
from harness.classroom.platforms.canvas import format_canvas_csv
from harness.classroom.students import Student
from harness.errors import ProblemError, UsageError

CLASS = [("Doe, Jane", "0071", "jane@example.edu"), ('Zoë "Z" Müller; jr', "1234567", "")]


@pytest.fixture
def read(tmp_path):
    def run(content):
        roster = read_roster(write(tmp_path, {"roster.csv": content}) / "roster.csv")
        return [(student.name, student.id, student.email) for student in roster.students]

    return run


def test_any_way_of_saving_a_roster_reads_alike(read):
    dice = random.Random(0)
    for _ in range(200):
        headings = [
            dice.choice(n) for n in (["name", " Full Name"], ["ID", "Student ID"], ["E-mail"])
        ]
        rows = [[*headings, "notes"], *([*row, "a, b\nc"] for row in CLASS)]
        order = dice.sample(range(4), 4)
        rows = [[row[at] for at in order] + [""] * dice.randrange(3) for row in rows]
        rows.insert(dice.randrange(4), dice.choice([[], [""] * 4]))
        text = io.StringIO()
        csv.writer(
            text,
            delimiter=dice.choice(",;\t"),
            lineterminator=dice.choice(["\n", "\r\n"]),
            quoting=dice.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
        ).writerows(dice.choice([[], [["Spring term"]], [["Name", ""]]]) + rows)
        encoding = dice.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        assert read(text.getvalue().encode(encoding)) == CLASS


def test_any_names_are_read_in_each_encoding_that_excel_saves(read):
    dice = random.Random(0)
    western = "Zoë Müller José Peña Søren Åberg O’Neil Çelik Strauß Þór Šárka Ann Bob Nuñez É"
    for _ in range(400):
        encoding = dice.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        words = (western + " 李 明 Иванов محمد शर्मा Nguyễn 김" * (encoding != "cp1252")).split()
        names = [" ".join(dice.sample(words, 2)) for _ in range(dice.choice([1, 2, 30]))]
        text = "name,id\r\n" + "".join(f"{name},{n}\r\n" for n, name in enumerate(names))
        assert [name for name, _, _ in read(text.encode(encoding))] == names
    rare = ["".join(chr(dice.randrange(0x4E00, 0x9FA0)) for _ in range(3)) for _ in range(200)]
    for name in rare:  # many of these are valid cp1252 too
        assert read(f"name,id,notes\n{name},1,Submitted for grading on Friday")[0][0] == name


@pytest.mark.parametrize("cell", ["1234567.0", '"1,234,567"', '"=""1234567"""', "'1234567"])
def test_an_id_survives_a_spreadsheet(read, cell):
    assert read(f"First name,Last name,SID\nAnn,Lee,{cell}") == [("Ann Lee", "1234567", "")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\3\4\x14\0\6\0\x81", "CSV UTF-8"),
        ("Ann,1\nBob,2", "no row of headings"),
        ("name,id\nAnn,1.23E+11", ":2: a spreadsheet rounded"),
        ("name,id\nAnn,1\nBob,01", ":3: `01` is also on line 2"),
        ("name,id\nLee, Ann,1", ":2: more cells than headings"),
        ('id,name\n1,"Ann\n2,Bob\n3,Cy', "close its quotation mark"),
        ("name,id\n", "lists no student"),
    ],
)
def test_a_doubtful_roster_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(UsageError, match=cause):
        read(content)


def test_only_a_canvas_id_goes_under_canvas_id():
    students = [Student("Ann", "17"), Student("Bob", "9", participant="9")]
    rows = [(student, 0) for student in students]
    assert format_canvas_csv("HW", 1, rows).splitlines()[2:] == [b"Ann,,17,,,0", b"Bob,,,,,0"]


@pytest.mark.parametrize(
    "name", ["=1+1", " +1", "-1", "@SUM(A1)", "\t=1", "\r=1", 'a;"=1', "a\n=1"]
)
def test_no_cell_is_a_formula(name):
    text = format_canvas_csv("HW", 1, [(Student(name, "1"), 0)]).decode()
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.fixture
def assign(tmp_path):
    def run(text, secret="a fixed secret, for tests"):
        write(tmp_path, {"hw.yaml": text, "course.secret": secret})
        return Assignment.load(tmp_path / "hw.yaml", (), [PROBLEMS])

    return run


def test_an_assignment_has_short_forms(assign):
    assert assign("problems: [ladder]").points("ladder") == 1
    assert assign("\ufeffproblems:\r\n  ladder: 2.5\r\n  scaled:\r\n").points("ladder") == 2.5


def test_variants_follow_the_secret_unless_they_are_fixed(assign):
    def drawn(name, **options):
        assignment = assign(f"problems: {{{name}: {{variants: true}}}}", **options)
        return [assignment.variant(name, str(student)) for student in range(40)]

    assert set(drawn("scaled")) == {"scaled", "scaled@factor=3", "scaled@factor=5"}
    assert drawn("scaled") == drawn("scaled") != drawn("scaled", secret="another secret, as long")
    assert set(drawn("scaled@factor=3")) == {"scaled@factor=3"}


def test_an_assignments_faults_come_with_their_lines(assign):
    with pytest.raises(ProblemError, match=r"(?s):1: titel: .*`title`.*:3: problems.ladder.points"):
        assign("titel: A\nproblems:\n  ladder: ten")
    with pytest.raises(ProblemError, match=r":2: problems.lader: .*did you mean `ladder`"):
        assign("problems:\n  lader: 1")
    with pytest.raises(UsageError, match="could be guessed"):
        assign("problems: [ladder]", secret="1234")
