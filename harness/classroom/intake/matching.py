"""Finds who on the roster each sender is. A sender is a student or team as a download names them.

An email address, a username or a Canvas id is proof. Any other number may be mistyped, or be a
team's, so the name beside it must bear it out. A name alone serves only if it fits one student.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from harness.classroom.intake.roster import Roster, is_id_heading
from harness.classroom.students import (
    Student,
    list_spellings,
    normalise_id,
    split_name,
    squeeze_name,
)
from harness.errors import UsageError

BLIND_NAME = "Participant"  # what Moodle calls everybody when marking is anonymous


@dataclass(frozen=True)
class Match:
    rows: list[Student] = field(default_factory=list)  # whose work it is: several for a team
    remark: str = ""  # how they were found or, with no rows, why they were not
    suspects: list[Student] = field(default_factory=list)  # with no rows, whose it might be
    mistaken_for: Student | None = None  # the student whose id the sender typed as their own
    team: bool = False


def choose_ids(roster: Roster, senders: list[Student]) -> list[Student]:
    """The roster's students, with their ids from the column that best matches the download.

    Variants still follow from the first id column, since `export` has no download to go by.
    """
    wanted = {normalise_id(s.id) for s in senders if not s.participant}
    default = [student.id for student in roster.students]
    row_numbers = [[str(start + n) for n in range(len(default))] for start in (0, 1)]

    def locate(ids: list[str]) -> dict[str, int]:
        return {key: at for at, key in enumerate(map(normalise_id, ids)) if key in wanted}

    def rank(ids: list[str]) -> tuple[int, bool]:
        return len(locate(ids)), sorted(ids, key=lambda each: (len(each), each)) not in row_numbers

    columns = [default] + [
        ids
        for heading, ids in roster.other_ids.items()
        if is_id_heading(heading) or len(locate(ids)) > len(wanted) / 2
    ]
    best = max(columns, key=rank)
    if any(rank(ids) == rank(best) and locate(ids) != locate(best) for ids in columns):
        raise UsageError(
            "two columns of the roster fit the submissions' ids equally well, but give them to "
            "different students; delete the column that is not the students' ids"
        )
    if best is default:
        return roster.students
    return [
        replace(student, id=chosen or student.name, seat=student.seat or student.id)
        for student, chosen in zip(roster.students, best, strict=True)
    ]


def match_roster(senders: list[Student], roster: list[Student]) -> dict[Student, Match]:
    by_key = _index(roster, _list_row_keys)
    by_name = _index(roster, lambda row: list_spellings(row.name))
    teams = _index(roster, lambda row: [squeeze_name(row.group)] if row.group else [])
    keyed = {
        sender: by_key[key][0]
        for sender in senders
        for key in reversed(_list_sender_keys(sender))  # so that the strongest key wins
        if len(by_key[key]) == 1
    }
    proven = {sender: row for sender, row in keyed.items() if _is_proven(sender, row)}
    holders = {row: sender for sender, row in proven.items()}
    unclaimed = [row for row in roster if row not in holders]

    def match(sender: Student) -> Match:
        row = keyed.get(sender)
        team = teams[squeeze_name(sender.name)]
        if sender.roster_line:  # an earlier batch matched them, perhaps to another roster
            return Match([proven.get(sender, sender)], sender.remark)
        # A plain file named `3.py` is student 3's, even if there is a team 3.
        if team and not (row and (is_same_name(sender, row) or not sender.account)):
            if len({member.group for member in team}) > 1:
                return Match(remark="Several teams on the roster have this name.", suspects=team)
            return Match(team, f"Handed in by {team[0].group}.", team=True)
        if row and (sender in proven or _is_nearest_name(sender, row, unclaimed)):
            return Match([row])
        named = (each for name in list_spellings(sender.name) for each in by_name[name])
        namesakes = [
            each
            for each in dict.fromkeys(named)
            if not (each.canvas_id and sender.canvas_id)  # or their ids would have matched
            and not (each.participant and sender.participant)
            and not (each in holders and are_two_accounts(sender, holders[each]))
        ]
        if row and not sender.canvas_id:
            remark, typed = _describe_mismatch(sender, row), None if sender.participant else row
            return Match(remark=remark, suspects=[row, *namesakes], mistaken_for=typed)
        if len(namesakes) == 1:
            return Match(namesakes, "Matched to the roster by name.")
        if namesakes:
            remark = "Several students on the roster have this name."
            return Match(remark=remark, suspects=namesakes)
        return Match(remark="Not on the roster.", suspects=[row] if row else [])

    return {sender: match(sender) for sender in senders}


def is_same_name(one: Student, other: Student) -> bool:
    """Whether the names agree, in any order of words, and with or without a middle name."""
    shorter, longer = sorted((set(split_name(s.name)) for s in (one, other)), key=len)
    is_shortened = len(shorter) > 1 and shorter <= longer
    return is_shortened or bool(list_spellings(one.name) & list_spellings(other.name))


def count_shared_words(sender: Student, row: Student) -> int:
    """How many words of the row's name are in the sender's, which Canvas writes as one word."""
    letters = squeeze_name(sender.name)
    words = split_name(row.name)
    return sum(word in letters for word in words if len(word) > 1 or not word.isascii())


def are_two_accounts(one: Student, other: Student) -> bool:
    return bool(one.account and other.account) and one.account != other.account


def _index(
    roster: list[Student], keys: Callable[[Student], Iterable[str]]
) -> defaultdict[str, list[Student]]:
    index = defaultdict(list)
    for row in roster:
        for key in set(keys(row)):
            index[key].append(row)
    return index


def _list_row_keys(row: Student) -> list[str]:
    mailbox = row.email.partition("@")[0]
    listed = (row.id, row.sis_id, row.email, row.login, mailbox)
    keys = [normalise_id(key.removeprefix("#")) for key in listed if key]  # Brightspace adds a #
    canvas_id = normalise_id(row.canvas_id or row.id)
    return [*keys, f"participant {row.participant}", f"canvas {canvas_id}"]


def _list_sender_keys(sender: Student) -> list[str]:
    """The keys by which a sender may be found on the roster, the most reliable first."""
    keys = [normalise_id(key) for key in (sender.email, sender.login, sender.id) if key]
    if sender.participant:
        number = [f"participant {sender.participant}"]
    elif sender.canvas_id:
        number = [f"canvas {normalise_id(sender.canvas_id)}"]
    else:
        return keys
    return number + keys if sender.roster_line else number


def _is_proven(sender: Student, row: Student) -> bool:
    same_email = sender.email and normalise_id(sender.email) == normalise_id(row.email)
    same_login = sender.login and normalise_id(sender.login) == normalise_id(row.login)
    if same_email or same_login or is_same_name(sender, row):
        return True
    if sender.participant:
        return sender.name == BLIND_NAME
    nameless = any(s.name in (s.id, s.seat, s.email) for s in (sender, row))
    return nameless or bool(sender.canvas_id and row.canvas_id)


def _is_nearest_name(sender: Student, row: Student, unclaimed: list[Student]) -> bool:
    """Whether `Bob Roe` is this `Robert Roe`: no other free row shares as much of the name."""
    rivals = (count_shared_words(sender, other) for other in unclaimed if other != row)
    # On Moodle the names in a download are the worksheet's, so another name is a team's.
    return not sender.participant and count_shared_words(sender, row) > max(rivals, default=0)


def _describe_mismatch(sender: Student, row: Student) -> str:
    if sender.participant:
        return (
            f"Participant {sender.participant} is {row.name}, so this may be a team. "
            "Give a roster whose Group column lists its members."
        )
    return f"{sender.name} gave the id {sender.id}, which on the roster is {row.name}'s."
