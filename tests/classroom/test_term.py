"""A term, played on each platform. Every number here was worked out beforehand."""

import random
import shutil
import zipfile

import platforms
import pytest
from made_up_class import FULL, scale_by, table, totals, write
from platforms import Work

ASSIGNMENT = """
title: Homework 1
folders: [problems]
problems: {scaled: 10, negated: 5}
due: 2026-03-06
timezone: America/New_York
late: {percent: 10}
"""
SPEC = """
title: {0}
statement: Return `x`, {0}.
signature: {0}(x)
arguments:
  x: {{type: array, shape: [4]}}
returns: A tensor like `x`.
groups:
  values: {{cases: 3}}
"""
NEGATED, NOT_NEGATED = "def negated(x):\n    return -x\n", "def negated(x):\n    return x\n"
FIRST = [
    Work("Ann Lee", scale_by(2) + NEGATED, 0),
    Work("Bob Ray", scale_by(3) + NEGATED, -30),
    Work("Cy Müller", scale_by(2) + NEGATED, 26),
]
# Dee's is exactly two days late by the wall clock, and Bob's second try is an hour late.
LATER = [Work("Dee Orr", scale_by(2) + NEGATED, 48), Work("Bob Ray", scale_by(2) + NOT_NEGATED, 1)]
ADJUSTMENTS = """\
Cy Müller,extension,,2026-03-07,Illness
Ann Lee,override,negated,80%,Style
Eve Poe,excused,,,
Dee Orr,extra,,1,Found a typo
"""
RETURNED = {
    "plain": {"canvas.csv"},
    "canvas": {"canvas.csv", "canvas-feedback.zip"},
    "moodle": {"moodle.csv", "moodle-feedback.zip"},
}
ALWAYS = {"gradebook.csv", "adjustments.csv", "changes.csv", "similar.csv"}


class Course:
    """Its problem `scaled` starts with a wrong reference, which triples."""

    def __init__(self, folder, harness, platform):
        self.folder, self.harness, self.platform = folder, harness, platform
        self.out, self.works = folder / "out", []
        write(folder, {"hw.yaml": ASSIGNMENT, "course.secret": "t" * 32})
        for name, reference in (("scaled", scale_by(3)), ("negated", NEGATED)):
            write(folder / "problems", {f"{name}.yaml": SPEC.format(name), f"{name}.py": reference})
        write(self.out, {"adjustments.csv": "student,adjustment,problem,value,reason\n"})

    def download(self, name, new):
        self.works += new
        files, roster = getattr(platforms, self.platform)(new, self.works)
        write(self.folder / name, files)
        write(self.folder, {"roster.csv": roster})
        return name, "--roster", "roster.csv"

    def adjust(self, rows):
        with (self.out / "adjustments.csv").open("a", encoding="utf-8") as file:
            file.write(rows)

    def batch(self, *arguments):
        done = self.harness("batch", *arguments, "--out", "out", "--assignment", "hw.yaml")
        assert done.returncode == 0, done.stderr
        self.printed = done.stdout + done.stderr
        return {name.split()[0]: float(total) for name, total in totals(self.out).items()}

    def changes(self, count):
        rows = table(self.out / "changes.csv")[:count]
        return {r["student"].split()[0]: (r["before"], r["after"], r["why"]) for r in rows}


@pytest.mark.parametrize(
    "platform", ["plain", "canvas", "moodle", "gradescope", "github", "blackboard", "brightspace"]
)
def test_a_term(harness, tmp_path, platform):
    course = Course(tmp_path, harness, platform)
    grades = course.batch(*course.download("first.zip", FIRST))
    assert f"({platform} layout)" in course.printed
    if platform == "canvas":  # it marks work as late, and gives no time
        assert (grades, "by how much" in course.printed) == ({"Ann": 5, "Bob": 15}, True)
        course.adjust("103,submitted,,2026-03-08 01:59,\n")
        grades = course.batch()
        course.adjust("104,submitted,,2 days late,\n102,submitted,,1 hour late,\n")
    assert grades == {"Ann": 5, "Bob": 15, "Cy": 4}

    assert course.batch(*course.download("later.zip", LATER)) == {
        "Ann": 5,
        "Bob": 0,
        "Cy": 4,
        "Dee": 4,
    }
    changes = course.changes(2)
    assert changes["Bob"][:2] == ("15", "0")
    assert changes["Bob"][2].startswith("New work was handed in; Late penalty of 10%")
    assert changes["Dee"][2].startswith("Work was handed in; Late penalty of 20%")

    course.adjust(ADJUSTMENTS)
    assert course.batch() == {"Ann": 4, "Bob": 0, "Cy": 4.5, "Dee": 5}
    assert course.changes(4) == {
        "Ann": ("5", "4", "Points for negated set to 4: Style"),
        "Cy": ("4", "4.5", "Late penalty of 10%, not 20%; Extension of 1 day: Illness"),
        "Dee": ("4", "5", "Extra credit of 1: Found a typo"),
        "Eve": ("missing", "excused", "Excused from the assignment"),
    }
    assert "Ann Lee: 5 to 4. Points for negated set to 4" in course.printed

    write(tmp_path, {"problems/scaled.py": scale_by(2)})
    final = {"Ann": 14, "Bob": 9, "Cy": 13.5, "Dee": 13}
    assert course.batch("first.zip") == final  # Bob's first try does not come back
    assert course.changes(4)["Dee"] == ("5", "13", "scaled was regraded, from 0 to 10")

    written = {path.name for path in course.out.iterdir() if path.suffix in (".csv", ".zip")}
    assert written == ALWAYS | RETURNED.get(platform, set())
    (row,) = (row for row in table(course.out / "gradebook.csv") if row["student"] == "Cy Müller")
    assert [row[key] for key in ("submitted", "hours late", "late penalty")] == [
        "2026-03-08 01:59", "2", "1.5",
    ]  # fmt: skip
    page = (course.out / row["feedback"]).read_bytes()
    if platform == "canvas":
        grades = {r["ID"]: r["Homework 1 (77)"] for r in table(course.out / "canvas.csv")}
        assert grades == {
            "": "15",
            "101": "14",
            "102": "9",
            "103": "13.5",
            "104": "13",
            "105": "EX",
        }
        with zipfile.ZipFile(course.out / "canvas-feedback.zip") as archive:
            assert archive.read("mullercy_103_76103_feedback.html") == page
            assert "raybob_102_51102_feedback.html" in archive.namelist()  # his second file
    if platform == "moodle":
        given, filled = table(tmp_path / "roster.csv"), table(course.out / "moodle.csv")
        marks = ["93,33", "60,00", "90,00", "86,67"]
        assert filled == [r | {"Bewertung": m} for r, m in zip(given, marks, strict=False)]
        with zipfile.ZipFile(course.out / "moodle-feedback.zip") as archive:
            assert archive.read("Cy Müller_103_assignsubmission_file_feedback.html") == page
            assert len(archive.namelist()) == 4


# Kills the command just before it changes the output folder for the nth time.
KILLER = """
import os, sys
left = {}
def count(event, arguments):
    global left
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if (writes or event in ("os.rename", "os.remove")) and str(arguments[0]).startswith("out"):
        if (left := left - 1) == 0:
            os.kill(os.getpid(), 9)
        os.write(2, b"<write>")
sys.addaudithook(count)
"""


def test_a_kill_at_any_write_loses_nothing(harness, warm, tmp_path):
    """HARNESS_FULL=1 tries every write, and otherwise a few are drawn."""
    course = Course(tmp_path, harness, "moodle")
    course.batch(*course.download("first.zip", FIRST))
    course.adjust(ADJUSTMENTS)
    arguments = course.download("later.zip", LATER)
    shutil.copytree(course.out, tmp_path / "start")

    def run(kill_at):
        shutil.rmtree(course.out)
        shutil.copytree(tmp_path / "start", course.out)
        command = ("batch", *arguments, "--out", "out", "--assignment", "hw.yaml")
        return warm.run(*command, cwd=tmp_path, before=KILLER.format(kill_at))

    def read_everything():
        files = [*course.out.glob("feedback/[!.]*"), *course.out.glob("[!.]*.zip")]
        files += [course.out / name for name in ("gradebook.csv", "moodle.csv", "adjustments.csv")]
        return {path: path.read_bytes() for path in files}, course.changes(99)

    writes = run(0).stderr.count("<write>")
    wanted, points = read_everything(), range(1, writes + 1)
    assert len(wanted[1]) == 5
    for point in points if FULL else random.Random(0).sample(points, 4):
        assert run(point).returncode == -9
        course.batch(*arguments)
        assert read_everything() == wanted, point
        assert len(table(course.out / "changes.csv")) == 5
