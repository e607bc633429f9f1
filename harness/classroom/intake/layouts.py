"""Sorts a download's files by student, going by how each platform names them."""

import importlib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from harness.classroom.platforms import PLATFORMS
from harness.classroom.students import (
    Clues,
    Download,
    Members,
    Student,
    Upload,
    normalise_id,
    squeeze_name,
)
from harness.submission.archive import Archive, Refused, is_zip
from harness.submission.tree import is_code


def sort_by_sender(
    archive: Archive, layout: str | None = None, students: Sequence[Student] = ()
) -> Download:
    """`students` are those who are known already, to tell one's folder from any other."""
    known = {normalise_id(key) for s in students for key in (s.id, s.name, s.login, s.email)}
    logins = {squeeze_name(key) for s in students for key in (s.login, s.group) if key}
    members = dict(sorted(archive.members.items()))
    levels, folders = [members], [Path(archive.name).name.removesuffix(".zip")]
    while inner := _unwrap_folder(levels[-1]):
        folders.append(min(levels[-1]).partition("/")[0])
        levels.append(inner)
    for level, folder in zip(levels, folders, strict=True):
        clues = Clues(layout is not None, folder, logins)
        for name in PLATFORMS:
            platform = importlib.import_module(f"harness.classroom.platforms.{name}")
            if layout in (None, name) and platform.fits(level, clues):
                download = platform.read(level, clues)
                for upload in download.uploads:
                    upload.layout = name
                # Work that came by email is often dropped in beside the platform's files.
                added = _read_plain({path: level[path] for path in download.strays}, [])
                return Download(download.uploads + added.uploads, added.strays, name)
    if layout not in (None, "plain"):
        raise Refused(f"{archive.name} is not laid out as a download from {layout.title()}")
    tops = {path.partition("/")[0] for path in (*members, *archive.folders)}
    # A zip of the class's folder has that folder at its top.
    if archive.zipped and levels[1:] and len(tops) == 1 and normalise_id(min(tops)) not in known:
        return _read_plain(levels[1], [path.partition("/")[2] for path in archive.folders])
    return _read_plain(members, archive.folders)


def _unwrap_folder(members: Members) -> Members | None:
    """What is in the only folder, if there is nothing beside it."""
    tops = {path[: path.find("/") + 1] for path in members}
    if len(tops) != 1 or tops == {""}:
        return None
    return {path.partition("/")[2]: member for path, member in members.items()}


def _read_plain(members: Members, folders: list[str]) -> Download:
    """Read the plain layout, in which each student has a file or a folder named after them."""
    found: dict[str, Upload] = {}
    strays = []
    for path, member in members.items():
        top, _, inner = path.partition("/")
        if not (inner or is_code(top) or is_zip(top)):
            strays.append(path)
            continue
        who = top if inner else PurePosixPath(top).stem
        upload = found.setdefault(who, Upload(top, [Student(who, who)]))
        upload.name = top if upload.name == top else who
        upload.files[path if inner in upload.files else inner or top] = member
    for who in sorted(path for path in folders if path and "/" not in path):
        found.setdefault(who, Upload(who, [Student(who, who)]))  # even an empty one gets a row
    return Download(list(found.values()), strays)
