"""Decides which of a student's versions is the latest, in whatever order the downloads were given.

Only a platform's own record of its hand-ins is certain. Failing that, the times in the roster
decide, then the dates of the files, and last the order in which the downloads were given. Each of
those may mislead, so the choice is then marked as a guess, and the summary says so.
"""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from harness.classroom.students import Upload, is_earlier

SAME_AGE = 60  # seconds. Files that are dated this close were probably copied together.


class _Order(NamedTuple):
    is_newer: bool
    is_certain: bool


def choose_latest(versions: Iterable[Upload]) -> Upload:
    """Of versions that came in the same download, the last in the list."""
    in_turn = sorted(versions, key=lambda version: version.age.turn)
    return reduce(lambda held, new: new if _compare(new, held).is_newer else held, in_turn)


def note_outdated(latest: Upload, outdated: Upload) -> None:
    """Keep on `latest` what the summary and the deadline need to know of a version that lost."""
    latest.outlasted = max(latest.outlasted, outdated.arrival[1])
    if latest.age.is_same_code(outdated.age):
        latest.arrival = min(latest.arrival[0], outdated.arrival[0]), latest.arrival[1]
    elif outdated.age.turn < latest.age.turn:
        latest.is_guess |= not _compare(latest, outdated).is_certain


def _compare(new: Upload, held: Upload) -> _Order:
    """Whether `new`, which was given after `held`, was also handed in after it."""
    one, other = new.age, held.age
    if one.supersedes or one.turn == other.turn:
        return _Order(True, True)
    if new.layout == held.layout and one.serial and other.serial and one.serial != other.serial:
        return _Order(one.serial > other.serial, True)
    time, rival = one.listed, other.listed or held.timing.submitted
    if is_earlier(time, rival) or is_earlier(rival, time):
        return _Order(is_earlier(rival, time), False)
    if one.saved and other.saved and abs(one.saved - other.saved) > SAME_AGE:
        return _Order(one.saved > other.saved, False)
    return _Order(True, False)
