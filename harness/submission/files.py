"""Reads one person's folder or upload. Its files can import each other, and nobody else's."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import chain
from pathlib import Path

from msgspec import Struct

from harness.submission import reading
from harness.submission.archive import (
    Member,
    Refused,
    is_zip,
    open_archive,
    open_inner_zip,
)
from harness.submission.assembling import MAX_NOTEBOOK_BYTES, get_size_limit
from harness.submission.reading import CandidateFile, read_candidate
from harness.submission.tree import PYPROJECT, Tree, is_code, select_named, take_small

MAX_FILES = 200
MAX_BYTES = 2 * MAX_NOTEBOOK_BYTES
LARGE_TREE = 16  # files
MAX_DEPTH = 32
MAX_NAME_BYTES = 255
# Canvas renames a second `helper.py` to `helper-1.py`, which nothing can import.
RENAMED = re.compile(r"(\w+)-\d+\.py")


class SubmissionFiles(Struct):
    """A submission's code. It travels to wherever the grading is done."""

    code: dict[str, bytes] = {}  # scripts and notebooks, by path
    refused: dict[str, str] = {}  # files that were not read, each with the reason
    others: list[str] = []  # some of the files that are not code
    data: dict[str, bytes] = {}  # the small ones among those that the code names


def read_folder(
    folder: Path, may_import: Callable[[Path], bool], entries: Collection[str] = ()
) -> list[CandidateFile]:
    with open_archive(folder, skip=folder) as archive:
        members, root = dict(sorted(archive.members.items())), folder.resolve()
        files = read_files(members, lambda path: may_import(root / path))
        return read_candidates(files, entries, root.name)


def read_files(
    members: dict[str, Member], may_use: Callable[[str], bool] = lambda _: True
) -> SubmissionFiles:
    files = SubmissionFiles()
    usable = {path: each for path, each in members.items() if not is_code(path) or may_use(path)}
    _add_members(files, usable, "")
    _add_data(files, members, "", may_use)
    return files


def _add_data(
    files: SubmissionFiles, members: dict[str, Member], inside: str, may_use: Callable[[str], bool]
) -> None:
    paths = [path for path, each in members.items() if not each.refusal and _is_storable(path)]
    projects = [path for path in paths if path.rpartition("/")[2] == PYPROJECT]
    named = dict.fromkeys(projects + select_named(paths, files.code.values()))
    taken = {path: len(content) for path, content in files.data.items()}
    wanted = (inside + path for path in named if may_use(path))

    def measure(path: str) -> int:
        return taken[path] if path in taken else members[path.removeprefix(inside)].size

    for path in take_small(chain(taken, wanted), measure):
        if path not in taken:
            with suppress(Refused):  # the code will say so, if it needs the file
                files.data[path] = members[path.removeprefix(inside)].read()


def _add_members(files: SubmissionFiles, members: dict[str, Member], inside: str) -> None:
    for path in sorted(members, key=lambda path: path.count("/")):
        member, name, zipped = members[path], inside + path, is_zip(path) and not inside
        limit = get_size_limit(path)
        room = MAX_BYTES - sum(map(len, files.code.values()))
        if not (is_code(path) or zipped):
            files.others = [*files.others, name][: reading.MAX_LISTED]
        elif len(files.code) + len(files.refused) >= MAX_FILES or room < 0:
            most = f"{MAX_FILES} files, or {MAX_BYTES // 2**20} MB"
            files.refused[name] = f"{name} and what follows it are over the limit of {most}."
            return
        elif member.refusal:
            files.refused[name] = f"{name} {member.refusal}."
        elif not _is_storable(name):
            files.refused[name] = f"{name[:200]} cannot be stored under that name; rename it."
        elif zipped:
            try:
                with open_inner_zip(member, name) as archive:
                    _add_members(files, archive.members, f"{name}/")
                    _add_data(files, archive.members, f"{name}/", lambda _: True)
            except Refused as error:
                files.refused[name] = f"{error}."
        elif member.size > limit:
            files.refused[name] = f"{name} is over the limit of {limit // 2**20} MB."
        else:
            files.code[name] = member.read()


def _is_storable(path: str) -> bool:
    parts = path.encode(errors="backslashreplace").split(b"/")
    fits = len(parts) <= MAX_DEPTH and max(map(len, parts)) <= MAX_NAME_BYTES
    return fits and "\0" not in path and b".." not in parts and b"" not in parts


def read_candidates(
    upload: SubmissionFiles, entries: Collection[str] = (), folder: str = ""
) -> list[CandidateFile]:
    """A candidate for each file of code or, if there is none, one that says so.

    In a large tree, those that mention none of the wanted `entries` are left out, which saves
    parsing them. `folder` is the name of the one that holds them, if that is known.
    """
    originals = {
        f"{renamed[1]}.py": content
        for name, content in reversed(upload.code.items())
        if (renamed := RENAMED.fullmatch(name))
    }
    contents = originals | upload.code | upload.data
    tree = Tree(contents.get, list(contents), name=folder)
    found = [read_candidate(name, tree) for name in _select_relevant(upload.code, entries)]
    found += [CandidateFile(name, None, unreadable=why) for name, why in upload.refused.items()]
    held = f" It holds {reading.list_names(upload.others)}." if upload.others else ""
    no_code = f"The submission holds no .py file and no notebook.{held}"
    return found or [CandidateFile("", None, unreadable=no_code)]


def _select_relevant(code: dict[str, bytes], entries: Collection[str]) -> list[str]:
    mentions = [{path for path in code if name.encode() in code[path]} for name in entries]
    if len(code) < LARGE_TREE or not (mentions and all(mentions)):
        return list(code)
    return [path for path in code if any(path in each for each in mentions)]
