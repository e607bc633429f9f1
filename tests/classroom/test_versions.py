"""Which of a student's versions counts, in whatever order they come. Nothing here is graded."""

import itertools
import os

import platforms
import pytest
from made_up_class import write
from platforms import Work

from harness.classroom.gradebook.record import Record
from harness.classroom.intake.arrivals import Arrivals
from harness.classroom.intake.receipts import Receipts
from harness.classroom.intake.roster import read_roster
from harness.classroom.students import Timing

OLD, MIDDLE, NEW = (Work("Ann Lee", f"version = {hours}", hours) for hours in (-5, 2, 30))
RECORDING = ["canvas", "gradescope", "blackboard", "brightspace"]  # they order the hand-ins
KEPT, GUESSED = "seems newer, and still counts, for Ann Lee", "replaces the work of Ann Lee"


class Folder:
    """An output folder, and the part of a batch that takes a download in."""

    def __init__(self, home):
        self.home, self.record, self.count = home, Record(), itertools.count()
        (home / "out").mkdir(parents=True)

    def give(self, platform, work, *, timed=True, dated=False, place=None, supersede=False):
        files, sheet = getattr(platforms, platform)([work], [work] * timed)
        source = write(self.home / (place or str(next(self.count))), files)
        for name in files if dated else []:
            os.utime(source / name, (work.time.timestamp(),) * 2)
        return self.take(source, sheet, supersede)

    def take(self, source, sheet=None, supersede=False):
        given = sheet and read_roster(write(self.home, {"roster.csv": sheet}) / "roster.csv")
        self.record.roster = self.record.update_roster(given)
        receipts = Receipts(self.home / "out")
        arrivals = Arrivals(self.record, receipts, self.record.roster)
        if source:
            arrivals.receive(source, self.home / "out", None, given, supersede=supersede)
        (self.upload,) = (enrolment := arrivals.enrol()).uploads
        receipts.save()
        self.notices = " ".join(arrivals.list_notices(enrolment))
        (code,) = receipts.load(self.upload).code.values()
        return code.decode()


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


@pytest.mark.parametrize(
    ("platform", "clues"),
    [(name, {"timed": False}) for name in RECORDING]
    + [(name, {}) for name in ("plain", "moodle", "github")]
    + [(name, {"timed": False, "dated": True}) for name in ("plain", "moodle", "github")],
)
def test_the_newest_counts_in_any_order_and_the_summary_says_so(tmp_path, platform, clues):
    for at, order in enumerate(itertools.permutations([OLD, MIDDLE, NEW])):
        folder = Folder(tmp_path / str(at))
        for count, work in enumerate(order, 1):
            newest = max(order[:count], key=lambda each: each.time)
            for _ in range(2):  # as after a kill
                assert folder.give(platform, work, **clues, place=str(count)) == newest.code
                assert (KEPT in folder.notices) == (work is not newest)
                is_guess = count > 1 and work is newest and platform not in RECORDING
                assert (GUESSED in folder.notices) == is_guess
                assert "later hand-in" not in folder.notices
        assert folder.take(None) == NEW.code
        if not clues or platform in RECORDING[1:]:
            assert folder.upload.timing.submitted.replace(tzinfo=None, second=0, microsecond=0) in (
                NEW.time,
                NEW.utc,
            )


@pytest.mark.parametrize("platform", ["plain", "moodle", "github"])
def test_with_no_clue_the_last_given_counts_and_that_can_be_undone(folder, platform):
    folder.give(platform, NEW, timed=False)
    assert folder.give(platform, OLD, timed=False) == OLD.code
    assert GUESSED in folder.notices
    assert folder.give(platform, NEW, timed=False, supersede=True) == NEW.code
    assert folder.upload.arrival[0] == 1  # so it is still taken to be on time
    assert folder.give(platform, OLD, timed=False) == folder.take(None) == NEW.code


@pytest.mark.parametrize("platform", RECORDING)
def test_older_work_can_be_chosen_until_newer_work_comes(folder, platform):
    folder.give(platform, MIDDLE)
    assert folder.give(platform, OLD, supersede=True) == folder.take(None) == OLD.code
    assert folder.give(platform, MIDDLE) == OLD.code
    assert folder.give(platform, NEW) == NEW.code


@pytest.mark.parametrize("platform", RECORDING)
def test_a_student_may_hand_in_an_earlier_version_again(folder, platform):
    for work in (OLD, MIDDLE, Work("Ann Lee", OLD.code, 40), NEW):
        counts = folder.give(platform, work)
    assert counts == OLD.code


@pytest.mark.parametrize("platform", ["canvas", "moodle"])
def test_an_older_download_saved_over_the_newer_one_undoes_nothing(folder, platform):
    for work in (OLD, NEW, OLD, MIDDLE):
        files, sheet = getattr(platforms, platform)([work], [work])
        source = write(folder.home / "submissions.zip", files, work.time)
        counts = folder.take(source, sheet)
    assert counts == folder.take(source) == NEW.code


def test_work_that_came_by_email_is_weighed_against_the_platforms(folder):
    folder.give("blackboard", MIDDLE, dated=True)
    for work, name in ((OLD, "Ann Lee.py"), (NEW, "101.py")):
        source = write(folder.home / "mail.zip", {name: work.code}, work.time)
        assert folder.take(source) == (MIDDLE if work is OLD else NEW).code
        assert (KEPT if work is OLD else GUESSED) in folder.notices


def test_a_roster_that_came_with_older_work_does_not_time_the_newer(folder):
    folder.give("moodle", NEW, timed=False, dated=True)
    assert folder.give("moodle", OLD, dated=True) == folder.take(None) == NEW.code
    assert folder.upload.timing.submitted is None


def test_an_older_worksheet_takes_no_extension_away(folder):
    folder.give("moodle", NEW)
    timings = folder.record.roster.timings
    (key,) = (key for key, timing in timings.items() if timing.submitted)
    timings[key] = Timing(NEW.time, due=NEW.time)
    folder.give("moodle", OLD)
    assert folder.record.roster.timings[key].due == NEW.time


def test_a_renamed_file_keeps_its_time(folder):
    sheet = "name,submitted\nann,2026-03-06 12:00"
    for name in ("ann.py", "Ann.py"):
        folder.take(write(folder.home / "class.zip", {name: OLD.code}), sheet)
    assert (folder.upload.name, folder.upload.arrival[0]) == ("Ann.py", 1)
    assert folder.upload.timing.submitted
    assert "--supersede" not in folder.notices
