"""`adjustments.csv`, and the totals that follow from it. Nothing here is graded."""

from datetime import datetime, timedelta

import pytest
from made_up_class import write
from platforms import DUE

from harness.classroom.assignment import Item
from harness.classroom.deadline import Deadline, LatePolicy
from harness.classroom.gradebook.adjustments import Adjustments
from harness.classroom.gradebook.rows import Cell, Row
from harness.classroom.students import Student, Timing
from harness.errors import UsageError

ITEMS = {"mha": Item(points=12), "relu": Item(points=8), "bonus": Item(points=2, extra_credit=True)}
ANN = Student("Lee, Ann", "0071", "ann@x.edu", section="A", group="Team 1", roster_line=2)
OTHERS = [Student("Bob Ray", str(n), section="B", roster_line=n) for n in (3, 4)]
DAILY = Deadline(DUE, policy=LatePolicy(percent=10))
GRADED = {"mha": 6, "relu": 8, "bonus": 1}


@pytest.fixture
def adjust(tmp_path):
    """Ann has 15 of 20, and is 30 hours late."""

    def run(rows, points=GRADED, deadline=DAILY, **fields):
        write(tmp_path, {"a.csv": f"student,adjustment,problem,value,reason\n{rows}"})
        adjustments = Adjustments(tmp_path / "a.csv", ITEMS, deadline)
        adjustments.read([ANN, *OTHERS], is_whole_class=True)
        cells = {name: Cell(name, "", each) for name, each in points.items()}
        row = Row(ANN, "", ITEMS, "work" if points else None, cells, **fields)
        row = row.adjust(adjustments.collect(ANN, ["failure-00aa11"]))
        timing = Timing(DUE + timedelta(hours=30))
        return row.judge_lateness(deadline, timing, presume=False) if points else row

    return run


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        ("", 12),
        ("71,extension,,1 day,", 13.5),
        ("ANN@x.edu,Extension,,3/8/2026,\neveryone,extension,,1 hour,", 15),
        ("Ann Lee,on time,,,", 15),
        ("Section A,extension,,2 days,", 15),
        ("B,extension,,2 days,", 12),
        ("team 1,submitted,,5 days late,", 7.5),
        ("71,override,mha,11,Appeal", 16),
        ('71,override,mha,11,Appeal\n71,override,mha,"8,5",Second appeal', 14),
        ("71,override,,90%,Oral exam\n71,extra,,1,", 18),
        ("71,extra credit,,2,\n71,extra,,-0.5,", 13.5),
        ("71,extra,,-99,", 0),
        ("71,excused,mha,,", 16.8),  # 8 of 8 stands for 20; with the bonus, less a fifth
        ("failure-00aa11,override,mha,9,Nearly right", 14.4),
        ("failure-00aa22,override,mha,9,Nearly right", 12),
        ("71,excused,,,", None),
        ("71,excused,mha,,\n71,excused,relu,,", None),
    ],
)
def test_totals(adjust, rows, total):
    assert adjust(rows).total == total


def test_a_penalty_may_be_a_share_of_the_maximum(adjust):
    assert (
        adjust("", deadline=Deadline(DUE, policy=LatePolicy(percent=10, of="possible"))).total == 11
    )


def test_only_a_students_own_override_gives_a_grade_where_there_is_none(adjust):
    for state in ({"points": {}}, {"doubt": "Whose?"}, {"points": GRADED | {"mha": None}}):
        assert adjust("everyone,extra,,1,\n71,override,relu,8,Seen", **state).total is None
        row = adjust("71,override,,17,Graded by hand", **state)
        assert (row.status, row.total) == ("graded", 17)
    assert adjust("everyone,override,,20,Cancelled\neveryone,extra,,1,", {}, zero=True).total == 0
    assert adjust("71,override,mha,6,By hand", GRADED | {"mha": None}).total == 12


def test_missing_work_gets_no_zero_while_an_extension_runs(adjust):
    deadline = Deadline(datetime.now() - timedelta(days=2))
    rows = ["", "71,extension,,1 day,", "71,extension,,3 days,"]
    waits = [adjust(row, {}, deadline).has_time_left(deadline, Timing()) for row in rows]
    assert waits == [False, False, True]
    assert adjust("", {}).has_time_left(Deadline(), Timing(due=datetime.now() + timedelta(days=1)))
    assert adjust(rows[1], {}, Deadline()).has_time_left(Deadline(), Timing()) is None


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Lee Anne,excused,,,", "nobody in this class; did you mean `Lee, Ann`"),
        ("Bob Ray,excused,,,", "could be any of 3, 4"),
        (",excused,,,", "name a student"),
        ("71,overide,,5,x", "did you mean `override`"),
        ("71,override,mah,5,x", "did you mean `mha`"),
        ("71,override,mha,5,", "needs a reason"),
        ("71,override,mha,80,x", "from 0 to 12"),
        ("71,override,mha,nan,x", "no number of points"),
        ("71,extension,,2,", "or as 2 days"),
        ("71,extension,,2025-03-09,", "does not go past the deadline"),
        ("71,extension,mha,2 days,", "for the whole assignment"),
        ("71,excused,,no,", "takes no value"),
        ("71,override,,7,5,Appeal", "more cells than headings"),
        ('71,override,,7,"Appeal\n3,excused,,,', "close its quotation mark"),
    ],
)
def test_a_faulty_row_is_refused_with_its_line_and_remedy(adjust, row, cause):
    with pytest.raises(UsageError, match=rf"a\.csv:2: .*{cause}"):
        adjust(row)
