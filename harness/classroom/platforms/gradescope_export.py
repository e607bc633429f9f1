"""Writes an autograder zip: the harness itself, the assignment, its problems and the secret."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from harness.authoring import distribution, variant_checks
from harness.classroom import secret
from harness.classroom.assignment import Assignment, Item
from harness.classroom.bundle import LIBRARIES, collect_course_files, list_files_read, list_versions
from harness.classroom.dependencies import list_requirements
from harness.classroom.intake.roster import Roster
from harness.errors import UsageError
from harness.internals import triton
from harness.packs.manifest import MANIFEST
from harness.places import accessing, bundled, write_atomically
from harness.service.grader import Grader

FILE_NAME = "autograder.zip"
COURSE, SETTINGS = "course", "settings.json"
SCRIPTS = ("setup.sh", "run_autograder")


class Settings(Struct, frozen=True, kw_only=True):
    version: int = 1
    title: str
    items: dict[str, Item]
    roster: Roster | None
    confined: bool


def write_autograder(
    assignment: Assignment, roster: Roster | None, out: Path, *, confined: bool
) -> Path:
    if (out / MANIFEST).exists():
        raise UsageError(f"{out} is a pack for students, and the zip holds the secret")
    settings = Settings(
        title=assignment.title, items=assignment.items, roster=roster, confined=confined
    )
    course = _collect_problems(assignment) | {
        SETTINGS: msgspec.json.encode(settings),
        secret.FILE_NAME: assignment.secret.encode(),
    }
    requirements = [*_list_requirements(), *list_requirements(assignment.catalogue)]
    if any(assignment.catalogue.load(name).is_triton for name in assignment.items):
        requirements.append(triton.REQUIREMENT)
    files = {
        **{name: (bundled("templates") / "classroom" / name).read_bytes() for name in SCRIPTS},
        "requirements.txt": "".join(f"{line}\n" for line in requirements).encode(),
        **{f"{COURSE}/{name}": content for name, content in course.items()},
        **{f"lib/{name}": content for name, content in distribution.read_package_files().items()},
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # Unix, or the mode would be ignored
            info.external_attr = (0o100755 if name in SCRIPTS else 0o100644) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    with accessing("write", out):
        out.mkdir(parents=True, exist_ok=True)
        write_atomically(out / FILE_NAME, content.getvalue(), mode=0o600)
    secret.hide_from_git(out / FILE_NAME)
    return out / FILE_NAME


def _collect_problems(assignment: Assignment) -> dict[str, bytes]:
    with Grader(assignment.catalogue, seed=assignment.seed) as grader:
        names = list(assignment.items)
        for name in assignment.items:
            loaded = grader.load(name)  # reports a faulty spec before the zip is written
            if list_files_read(loaded) and assignment.has_variants(name):  # each may read its own
                names += variant_checks.choose_compared(loaded.problem)
        return collect_course_files(grader, names)


def _list_requirements() -> Iterator[str]:
    """The libraries that decide the cases are pinned, so that `batch` here grades alike."""
    for requirement in distribution.list_requirements():
        name = re.split(r"[^\w.-]", requirement)[0]
        yield f"{name}=={list_versions()[name]}" if name in LIBRARIES else requirement
