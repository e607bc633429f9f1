"""Finds a batch's problems, without taking any that came with the submissions.

A `harness.toml` or a pack in or above the current folder normally supplies problems. But the
current folder may be a student's, unpacked anywhere, so what it holds is compared with the
download. The settings file alone proves nothing: students often hand in a copy of the course's.
"""

import os
from collections.abc import Sequence
from contextlib import chdir, suppress
from pathlib import Path, PurePosixPath
from typing import Literal

from harness.catalogue import Catalogue
from harness.errors import HarnessError, UsageError
from harness.packs.manifest import MANIFEST
from harness.places import bundled
from harness.spec.course import SETTINGS_FILE
from harness.submission.archive import Member, Refused, walk_everything
from harness.submission.tree import is_code

Owner = Literal["instructor", "student", "unknown"]
PROBLEM_SUFFIXES = (".yaml", ".yml", ".py")


def find_catalogue(folders: Sequence[Path], source: Path | None) -> tuple[Catalogue, list[str]]:
    """The problems for grading `source`, and a notice for each settings file that was skipped."""
    if source is None:
        return Catalogue.here(folders), []
    source, folders = source.resolve(), [folder.resolve() for folder in folders]
    notices, here = [], Path.cwd()
    for folder in (here, *here.parents):
        files = [folder / name for name in (MANIFEST, SETTINGS_FILE) if (folder / name).is_file()]
        if not files:
            continue
        owner = _find_owner(files[0], source)
        if owner == "instructor":
            with chdir(folder):
                catalogue = Catalogue.here(folders)
            break
        if owner == "unknown" and not folders:
            raise UsageError(
                f"{files[0]} and its problems are also in a submission, so they may be a "
                "student's. Name your own problems with --problems, or run this from another folder"
            )
        notices.append(f"Ignored {files[0]}, which is also in a submission.")
    else:
        catalogue = Catalogue(folders)
    if inside := [path for path in catalogue.files.values() if path.is_relative_to(source)]:
        raise UsageError(
            f"{inside[0]} would be read as a problem, but lies among the submissions; "
            "keep problems and submissions in separate folders"
        )
    return catalogue, notices


def _find_owner(settings: Path, source: Path) -> Owner:
    folder = settings.parent
    if folder.is_relative_to(source):
        return "student"
    copies = [path for path, member in walk_everything(source) if _is_copy(settings, member)]
    if not copies:
        return "instructor"
    if settings.name == MANIFEST or settings.is_symlink():
        return "student"
    problems = _list_problem_files(folder)
    sizes = {path.stat().st_size for path in problems}
    handed_in: set[Path] = set()
    # For each copy of the settings file: whether each file beside it is in this folder too.
    mirrored: dict[PurePosixPath, dict[Path, bool]] = {copy.parent: {} for copy in copies}
    for path, member in walk_everything(source):
        if member.size in sizes:
            handed_in.update(file for file in problems if _is_copy(file, member))
        for parent in mirrored.keys() & path.parents:
            if is_code(path.name) and not member.refusal:
                twin = folder / path.relative_to(parent)
                mirrored[parent][twin] = _is_copy(twin, member)
    unpacked = any(files and all(files.values()) for files in mirrored.values())
    # A student's settings could name any folder, so only problems inside this one vouch for it.
    if any(path.is_relative_to(folder) for path in problems - handed_in):
        return "unknown" if unpacked and handed_in else "instructor"
    if unpacked:
        return "student"
    if problems and not handed_in:
        return "instructor"
    answers = {twin for files in mirrored.values() for twin in files} - problems
    if source.is_relative_to(folder) and answers and not any(map(os.path.isfile, answers)):
        return "instructor"  # a student handed in the whole course, beside their own work
    return "unknown"


def _list_problem_files(folder: Path) -> set[Path]:
    """The specs and references that the settings in this folder lead to."""
    try:
        with chdir(folder):
            catalogue = Catalogue.here()
    except HarnessError:
        return set()
    own = {n for n, path in catalogue.files.items() if not path.is_relative_to(bundled("problems"))}
    return {
        path
        for tree in catalogue.private
        for path in tree.rglob("*")
        if path.stem in own and path.suffix.lower() in PROBLEM_SUFFIXES and path.is_file()
    }


def _is_copy(path: Path, member: Member) -> bool:
    # Unlike `Path.is_file`, this never raises, whatever name a student chose.
    if not os.path.isfile(path) or path.stat().st_size != member.size:
        return False
    with suppress(Refused):
        return bool(member.refusal) or member.read() == path.read_bytes()  # unread, it may be
    return True
