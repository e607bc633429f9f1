"""Reads one person's folder or upload. Its files can import each other, and nobody else's."""

import re
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from harness.submission import reading
from harness.submission.archive import (
    Member,
    Refused,
    is_code,
    is_zip,
    open_archive,
    open_inner_zip,
)
from harness.submission.reading import CandidateFile, read_candidate

MAX_FILES = 200
MAX_BYTES = 2 * reading.MAX_NOTEBOOK_BYTES
MAX_DEPTH = 32
MAX_NAME_BYTES = 255
# Canvas renames a second `helper.py` to `helper-1.py`, which nothing can import.
RENAMED = re.compile(r"(\w+)-\d+\.py")


class SubmissionFiles(Struct):
    """A submission's code. It travels to wherever the grading is done."""

    code: dict[str, bytes] = {}  # scripts and notebooks, by path
    refused: dict[str, str] = {}  # files that were not read, each with the reason
    others: list[str] = []  # some of the files that are not code


def read_folder(folder: Path, may_import: Callable[[Path], bool]) -> list[CandidateFile]:
    with open_archive(folder, skip=folder) as archive:
        members = {
            path: member
            for path, member in sorted(archive.members.items())
            if not is_code(path) or may_import(folder.resolve() / path)
        }
        return read_candidates(read_files(members))


def read_files(members: dict[str, Member]) -> SubmissionFiles:
    files = SubmissionFiles()
    _add_members(files, members, "")
    return files


def _add_members(files: SubmissionFiles, members: dict[str, Member], inside: str) -> None:
    for path in sorted(members, key=lambda path: path.count("/")):
        member, name, zipped = members[path], inside + path, is_zip(path) and not inside
        limit = reading.get_size_limit(path)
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


def read_candidates(upload: SubmissionFiles) -> list[CandidateFile]:
    """A candidate for each file of code or, if there is none, one that says so."""
    originals = {
        f"{renamed[1]}.py": content
        for name, content in reversed(upload.code.items())
        if (renamed := RENAMED.fullmatch(name))
    }
    tree = originals | upload.code
    found = [read_candidate(name, content, tree.get) for name, content in upload.code.items()]
    found += [CandidateFile(name, None, unreadable=why) for name, why in upload.refused.items()]
    held = f" It holds {reading.list_names(upload.others)}." if upload.others else ""
    no_code = f"The submission holds no .py file and no notebook.{held}"
    return found or [CandidateFile("", None, unreadable=no_code)]
