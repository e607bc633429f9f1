"""Dates, Moodle's worksheet in any language, and what lateness costs. Nothing here is graded."""

import random
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from made_up_class import write
from platforms import DUE, to_csv

from harness.classroom.assignment import Assignment
from harness.classroom.dates import format_duration, read_typed_date, read_typed_duration
from harness.classroom.deadline import Deadline, LatePolicy
from harness.classroom.intake.roster import read_roster
from harness.classroom.platforms.moodle import fill_worksheet
from harness.classroom.students import Timing
from harness.errors import ProblemError, UsageError

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-09", "2026-03-09 23:59", "2026-03-09T23:59:00", "9 March 2026", "March 9, 2026",
        "Mar 9 2026 11:59 pm", "3/9/2026 23:59", "09.03.2026 23:59", "9/3/26", "2026/03/09",
        "9. März 2026", "9 March 2026 midnight", "3/9/2026 11:59:00 PM",
    ],
)  # fmt: skip
def test_a_date_is_read_however_it_is_typed_or_saved(text):
    read_typed_date("8. März 2026")  # a language that puts the day first must not linger
    assert read_typed_date(text, near=DUE) == datetime(2026, 3, 9, 23, 59)


@pytest.mark.parametrize("text", ["3/4/2026", "March 9", "next Friday", "2026-02-30", "46090", ""])
def test_a_doubtful_date_is_refused(text):
    with pytest.raises(ValueError, match="write it as in"):
        read_typed_date(text, near=DUE)


def test_a_duration_reads_back():
    dice = random.Random(0)
    for _ in range(200):
        length = dice.randrange(9) * DAY + dice.randrange(1, 24) * HOUR
        assert read_typed_duration(f"{format_duration(length)} late") == length
    assert read_typed_duration("+1.5d") == read_typed_duration("36 Hours") == 36 * HOUR
    assert [read_typed_duration(text) for text in ("2", "2 months", "-2 days")] == [None] * 3


@pytest.mark.parametrize(
    ("policy", "percents"),
    [
        ({}, [0, 10, 10, 20, 40, 100]),
        ({"grace_minutes": 15}, [0, 0, 10, 20, 40, 100]),
        ({"per": "once"}, [0, 10, 10, 10, 10, 10]),
        ({"per": "hour", "max_percent": 50}, [0, 10, 50, 50, 50, 50]),
        ({"cutoff_days": 3}, [0, 10, 10, 20, 100, 100]),
    ],
)
def test_each_period_that_has_begun_is_charged(policy, percents):
    deadline = Deadline(DUE, policy=LatePolicy(percent=10, **policy))
    delays = [timedelta(seconds=59), HOUR / 4, DAY, DAY + HOUR / 60, 3 * DAY + HOUR, 30 * DAY]
    judged = [deadline.judge(Timing(DUE + delay), None, presume=False) for delay in delays]
    assert [lateness.percent for lateness in judged] == percents


def test_work_without_a_time_is_neither_charged_nor_let_off_by_guesswork():
    daily = Deadline(DUE, policy=LatePolicy(percent=10))
    once = Deadline(DUE, policy=LatePolicy(percent=10, per="once"))
    assert daily.judge(Timing(), None, presume=False).doubt
    assert daily.judge(Timing(late=True), None, presume=True).doubt
    assert once.judge(Timing(late=True), None, presume=True).percent == 10
    assert daily.judge(Timing(late=True), DAY, presume=False).presumed
    assert not Deadline(DUE).judge(Timing(late=True), None, presume=False).doubt


def test_a_late_policy_with_no_deadline_to_measure_from_is_refused():
    undated = Deadline(policy=LatePolicy(percent=10))
    assert undated.judge(Timing(DUE, True, DAY), None, presume=False).percent == 10
    with pytest.raises(UsageError, match="add `due`"):
        undated.judge(Timing(DUE), None, presume=False)


def test_times_with_a_zone_need_the_courses_zone():
    timing = Timing(datetime(2026, 3, 7, 5, 0, tzinfo=UTC))
    judged = Deadline(DUE, ZoneInfo("America/New_York")).judge(timing, None, presume=False)
    assert judged.delay == HOUR / 60
    with pytest.raises(UsageError, match="timezone"):
        Deadline(DUE).judge(timing, None, presume=False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("due: 3/4/2026", ":2: due: .*either of two days"),
        ("timezone: New_York", ":2: timezone: .*America/New_York"),
        ("late: {percent: 10, per: days}", ":2: late.per: .*`day`"),
    ],
)
def test_a_faulty_deadline_comes_with_its_line(tmp_path, line, cause):
    write(tmp_path, {"hw.yaml": f"problems: [relu]\n{line}"})
    with pytest.raises(ProblemError, match=cause):
        Assignment.load(tmp_path / "hw.yaml", (), ())


# The word for a participant, a remark on lateness, one on an extension, and a date in March.
LANGUAGES = {
    "en": (
        "Participant ",
        "1 day 2 hours late",
        "Extension granted until: ",
        "Sunday, {} March 2026, 1:59 AM",
    ),
    "us": (
        "Participant ",
        "1 day 2 hours late",
        "Extension granted until: ",
        "Sunday, March {}, 2026, 1:59 AM",
    ),
    "de": (
        "Teilnehmer/in",
        "1 Tag 2 Stunden später",
        "Verlängert bis: ",
        "Sonntag, {}. März 2026, 01:59",
    ),
    "fr": (
        "Participant ",
        "En retard de 1 jour 2 heures",
        "Prolongation jusqu'au ",
        "dimanche {} mars 2026, 01:59",
    ),
    "es": (
        "Participante",
        "1 día 2 horas después",
        "Prórroga hasta: ",
        "domingo, {} de marzo de 2026, 01:59",
    ),
    "pt": (
        "Participante ",
        "'1 dia 2 horas' atrasado",
        "Prazo até ",
        "domingo, {} mar. 2026, 01:59",
    ),
    "ru": (
        "Участник ",
        "Срок закончился 1 дн. 2 час. назад",
        "Продлено до ",
        "воскресенье, {} марта 2026, 01:59",
    ),
    "ja": ("参加者 ", "1 日 2 時間 遅く", "延長: ", "2026年 03月 {}日(日曜日) 01:59"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_worksheet_is_read_and_filled_in_any_language_and_layout(tmp_path, language):
    word, late, extension, date = LANGUAGES[language]
    dice, submitted = random.Random(language), datetime(2026, 3, 8, 1, 59)
    for _ in range(12):
        end = dice.choice(["", " -  - "])
        optional = {
            "number": ["71", "72", "73"],
            "email": ["a@x.edu", "b@x.edu", "c@x.edu"],
            "group": ["Team 1", "Team 1", "Team 2"],
            "workflow": ["Released"] * 3,
            "text": ["", "10", "=1+1"],
        }
        has = {name: [cells] * dice.randrange(2) for name, cells in optional.items()}
        dates = [[""] * 3, [date.format(15), "", ""], ["", "", ""]] * dice.randrange(2)
        grades = dice.choice([["", "", ""], ["5.00"] * 3])
        columns = [
            [f"{word}{n}" for n in (7, 8, 9)],
            ["Ann Lee", "Bob Ray", "Cy Fox"],
            *has["number"],
            *has["email"],
            [f"Sent{end}", f"Sent - {late}{end}", f"None - {extension}{date.format(22)}{end}"],
            *dates,
            *has["group"],
            grades,
            ["20.00"] * 3,
            *has["workflow"],
            ["Yes"] * 3,
            [date.format(8), date.format(8), "-"],
            *has["text"],
            ["-"] * 3,
            ["", "", ""],
        ]
        rows = [[f"見出し{at}" for at in range(len(columns))], *zip(*columns, strict=True)]
        roster = read_roster(write(tmp_path, {"sheet.csv": to_csv(rows)}) / "sheet.csv")
        assert [(s.name, s.participant, s.group) for s in roster.students] == [
            (name, number, group * len(has["group"]))
            for name, number, group in zip(columns[1], "789", optional["group"], strict=True)
        ]
        assert [roster.timings[student.variant_key] for student in roster.students] == [
            Timing(submitted, False, timedelta(), submitted + 7 * DAY if dates else None),
            Timing(submitted, True, 26 * HOUR),
            Timing(due=submitted + 14 * DAY),
        ]
        filled = fill_worksheet(roster.headings, roster.worksheet, {"7": 0.725, "8": 1.1})
        for row, grade in ((1, "14.50"), (2, "20.00")):
            rows[row] = [grade if column is grades else column[row - 1] for column in columns]
        assert filled.decode("utf-8-sig") == to_csv(rows[:3])
