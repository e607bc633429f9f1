"""Sorts a download's files by student, going by how each platform names them."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from harness.classroom.archive import Archive, Member, Refused, is_code, is_zip
from harness.classroom.students import HandIn, Student, normal

Members = dict[str, Member]

CANVAS_FILE = r"_(?:(?P<upload>\d{1,18})_(?P<file>[^/]+)|(?P<entry>(?:text|link)\.html))"
CANVAS = re.compile(rf"(?P<name>[^/]*?)(?P<late>_LATE)?_(?P<id>\d+){CANVAS_FILE}", re.DOTALL)
ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[^\W_]+){CANVAS_FILE}", re.DOTALL)
MOODLE = re.compile(
    # A team's name and number take the place of a student's. The default team has no number.
    r"(?P<name>[^/]+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_?/|_)(?P<file>.+)",
    re.DOTALL,
)
GRADESCOPE = re.compile(r"(submission_\d{1,18})/(.+)", re.DOTALL)
METADATA = "submission_metadata.yml"
MAX_METADATA_BYTES = 2**28


@dataclass
class Download:
    layout: str
    hand_ins: list[HandIn]  # where a student has several, the later one counts
    strays: list[str] = field(default_factory=list)  # files that belong to nobody


def sort_out(archive: Archive, layout: str | None = None, known: Container[str] = ()) -> Download:
    """`known` holds students' ids and names, to tell one's folder from a folder of the class."""
    members = dict(sorted(archive.members.items()))
    levels = [members]
    while inner := _unwrapped(levels[-1]):
        levels.append(inner)
    for level in levels:
        for name, (fits, read) in PLATFORMS.items():
            if layout in (None, name) and fits(level, layout is not None):
                download = read(level)
                # Work that came by email is often dropped in beside the platform's files.
                added = _plain({path: level[path] for path in download.strays}, [])
                return Download(name, download.hand_ins + added.hand_ins, added.strays)
    if layout not in (None, "plain"):
        raise Refused(f"{archive.name} is not laid out as a download from {layout.title()}")
    tops = {path.partition("/")[0] for path in (*members, *archive.folders)}
    # A zip of the class's folder has that folder at its top.
    if archive.zipped and levels[1:] and len(tops) == 1 and normal(min(tops)) not in known:
        return _plain(levels[1], [path.partition("/")[2] for path in archive.folders])
    return _plain(members, archive.folders)


def _unwrapped(members: Members) -> Members | None:
    """What is in the only folder, if there is nothing beside it."""
    tops = {path[: path.find("/") + 1] for path in members}
    if len(tops) != 1 or tops == {""}:
        return None
    return {path.partition("/")[2]: member for path, member in members.items()}


def _plain(members: Members, folders: list[str]) -> Download:
    """A file or a folder for each student, named after them."""
    found: dict[str, HandIn] = {}
    strays = []
    for path, member in members.items():
        top, _, inner = path.partition("/")
        if not (inner or is_code(top) or is_zip(top)):
            strays.append(path)
            continue
        who = top if inner else PurePosixPath(top).stem
        hand_in = found.setdefault(who, HandIn(top, [Student(who, who)]))
        hand_in.name = top if hand_in.name == top else who
        hand_in.files[path if inner in hand_in.files else inner or top] = member
    for who in sorted(path for path in folders if path and "/" not in path):
        found.setdefault(who, HandIn(who, [Student(who, who)]))  # even an empty one gets a row
    return Download("plain", list(found.values()), strays)


def _canvas_match(path: str) -> re.Match[str] | None:
    return ANONYMOUS.fullmatch(path) or CANVAS.fullmatch(path)


def _fits_canvas(members: Members, told: bool) -> bool:
    matches = list(filter(None, map(_canvas_match, members)))
    if told:
        return bool(matches)
    # Names such as `ann_2025_01_hw.py` match too, but their numbers repeat as ids never do.
    owners = {(match["id"], match["name"]) for match in matches}
    uploads = [match["upload"] for match in matches if match["upload"]]
    return (
        len(matches) > len({path.partition("/")[0] for path in members}) / 2
        and len(owners) == len(dict(owners))
        and len(set(uploads)) >= 0.9 * len(uploads)
        and (len(owners) > 1 or len(matches) <= 3)
    )


def _canvas(members: Members) -> Download:
    found: dict[str, HandIn] = {}
    matches = list(filter(None, map(_canvas_match, members)))
    for match in sorted(matches, key=lambda match: -int(match["upload"] or 0)):
        name, anonymous = f"{match['name']}_{match['id']}", match.re is ANONYMOUS
        account = f"canvas {match['id']}"
        student = Student(match["name"], match["id"], canvas_id=match["id"], account=account)
        hand_in = found.setdefault(
            name, HandIn(name, [Student(name, name) if anonymous else student])
        )
        hand_in.late |= bool(match["late"])
        file = match["file"] or match["entry"]
        if file in hand_in.files:
            file = f"upload {match['upload']}/{file}"
        hand_in.files[file] = members[match.string]
    strays = [path for path in members if not _canvas_match(path)]
    return Download("canvas", [found[name] for name in sorted(found)], strays)


def _fits_moodle(members: Members, told: bool) -> bool:
    tops = {path.partition("/")[0]: bool(MOODLE.fullmatch(path)) for path in members}
    return sum(tops.values()) > (0 if told else len(tops) / 2)


def _moodle(members: Members) -> Download:
    found: dict[str, HandIn] = {}
    strays = []
    for path, member in members.items():
        if match := MOODLE.fullmatch(path):
            who, number = match["name"], match["id"] or ""
            name = f"{who}_{number}" if number else who
            student = Student(who, number or who, participant=number, account=f"moodle {name}")
            found.setdefault(name, HandIn(name, [student])).files[match["file"]] = member
        else:
            strays.append(path)
    return Download("moodle", list(found.values()), strays)


def _fits_gradescope(members: Members, told: bool) -> bool:
    return METADATA in members and any(map(GRADESCOPE.fullmatch, members))


def _gradescope(members: Members) -> Download:
    found = {name: HandIn(name, who) for name, who in _submitters(members[METADATA]).items()}
    strays = []
    for path, member in members.items():
        if match := GRADESCOPE.fullmatch(path):
            found.setdefault(match[1], HandIn(match[1], [])).files[match[2]] = member
        elif path != METADATA:
            strays.append(path)
    for name, hand_in in found.items():
        hand_in.students = hand_in.students or [Student(name, name)]
    in_time = sorted(found.values(), key=lambda hand_in: (len(hand_in.name), hand_in.name))
    return Download("gradescope", in_time, strays)


def _submitters(metadata: Member) -> dict[str, list[Student]]:
    import yaml

    if metadata.refusal:
        raise Refused(f"{METADATA} {metadata.refusal}")
    if metadata.size > MAX_METADATA_BYTES:
        raise Refused(f"{METADATA} is over the limit of {MAX_METADATA_BYTES // 2**20} MB")
    try:  # the base loader reads every value as text, so an id keeps its zeros
        data = yaml.load(metadata.read(), yaml.CBaseLoader)
        return {
            name: [
                submitter(*(_text(who, key) for key in (":name", ":sid", ":email")))
                for who in entry[":submitters"]
            ]
            for name, entry in data.items()
        }
    except (yaml.YAMLError, RecursionError, AttributeError, KeyError, TypeError) as error:
        raise Refused(f"{METADATA} is not as Gradescope writes it ({error})") from None


def _text(who: dict[str, Any], key: str) -> str:
    value: str = who.get(key, "").strip()
    return "" if value in ("~", "null") else value


def submitter(name: str, sid: str, email: str) -> Student:
    """The address picks the variant, as it is all that Gradescope tells an autograder."""
    return Student(name or email, sid or email or name, email, seat=email, account=normal(email))


PLATFORMS: dict[str, tuple[Callable[[Members, bool], bool], Callable[[Members], Download]]] = {
    "gradescope": (_fits_gradescope, _gradescope),
    "moodle": (_fits_moodle, _moodle),
    "canvas": (_fits_canvas, _canvas),
}
