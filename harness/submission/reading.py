"""Reads text, a file or a folder into candidate files. Nothing here runs them."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from harness.places import accessing
from harness.submission.assembling import Needs, Unreadable, assemble, get_size_limit
from harness.submission.contents import Contents, scan_contents
from harness.submission.imports import RootIsPackage
from harness.submission.model import Submission
from harness.submission.tree import (
    INIT,
    Tree,
)

MAX_NESTING = 3  # how far above the tree's root a relative import may reach
MAX_LISTED = 8
TEXT_FILE = "submission.py"  # the name under which source text is graded


class CandidateFile(Struct, frozen=True):
    """A file that may hold an answer. If it cannot be read, it has no `submission`."""

    file: str  # its path in the tree; empty if the tree holds no code at all
    submission: Submission | None
    prose: list[str] = []  # a notebook's Markdown cells
    contents: Contents = field(default_factory=lambda: Contents([], [], []))
    unreadable: str = ""  # why it cannot be read
    tree: Tree | None = None  # that it was read from


NOTHING = Needs()


def read_code(
    code: str | bytes | os.PathLike[str],
    may_import: Callable[[Path], bool],
    entries: Sequence[str] = (),
) -> list[CandidateFile]:
    """Read source text, a file or a folder. There is always at least one candidate.

    `entries` are those that are wanted, if that is known.
    """
    if isinstance(code, str | bytes):
        content = code.encode(errors="backslashreplace") if isinstance(code, str) else code
        return [read_candidate(TEXT_FILE, Tree({TEXT_FILE: content}.get))]
    with accessing("read", path := Path(code)):
        if path.is_dir():
            from harness.submission.files import read_folder

            return read_folder(path, may_import, entries)
        return [_read_file(path, may_import)]


def _read_file(path: Path, may_import: Callable[[Path], bool]) -> CandidateFile:
    """The file's tree is the package that it lies in, or else its folder."""
    folder = root = path.resolve().parent
    while root != root.parent and (root.parent / INIT).is_file():
        root = root.parent
    main = (folder.relative_to(root) / path.name).as_posix()
    contents: dict[str, bytes | None] = {main: read_head(path, main)}

    def read(name: str) -> bytes | None:
        if name not in contents:
            file = (root / name).resolve() if os.path.isfile(root / name) else None
            is_usable = file and file.is_relative_to(root) and may_import(file)
            contents[name] = read_head(root / name, name) if is_usable else None
        return contents[name]

    paths: list[str] = []
    if (root / INIT).is_file():  # what lies beside a loose file may be anybody's
        from harness.submission.archive import open_archive

        with open_archive(root, skip=root) as archive:
            paths = sorted(archive.members)
    return read_candidate(main, Tree(read, paths, is_listed=False, name=root.name))


def read_candidate(
    main: str,
    tree: Tree,
    needs: Needs = NOTHING,
    *,
    workdir: str | None = None,
    label: str = "",
) -> CandidateFile:
    """The file `main`, with the files of its tree that it uses.

    `label` is the path by which its author knows the file, if that is another.
    """
    label, nested, around = label or main, tree, ""
    try:
        for _ in range(MAX_NESTING + 1):
            with suppress(RootIsPackage):
                paths = {name: around + path for name, path in needs.entries.items()}
                submission, prose = assemble(around + main, nested, Needs(paths, needs.steps))
                if workdir is not None:
                    submission = replace(submission, workdir=around + workdir)
                return CandidateFile(label, submission, prose, scan_contents(submission), "", tree)
            folder = nested.name if nested.name.isidentifier() else "package"
            nested, around = nested.nest(f"{folder}/"), f"{folder}/{around}"
        raise Unreadable("has a relative import that leads out of the submission")
    except Unreadable as error:
        why = str(error)
    except (RecursionError, MemoryError):
        why = "is nested too deeply for Python to read"
    return CandidateFile(label, None, unreadable=f"{label} {why}.")


def list_names(files: list[str]) -> str:
    more = f" and {len(files) - MAX_LISTED} more" if files[MAX_LISTED:] else ""
    return ", ".join(f"`{file}`" for file in files[:MAX_LISTED]) + more


def read_head(path: Path, name: str) -> bytes:
    """All of it, or enough to show that it is over the limit for a file of this name."""
    with path.open("rb") as file:
        return file.read(get_size_limit(name) + 1)
