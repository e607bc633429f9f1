"""Earlier versions of a learner's file, which the editor can restore.

Each version is a text file named by its time. They are kept beside the learner's progress, so they
outlive the work folder and are never handed in with it. If that place cannot be written, they go
in a hidden folder beside the file.
"""

import hashlib
import os
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import msgspec
from msgspec import Struct

from harness import progress
from harness.errors import UsageError
from harness.places import write_atomically

MAX_VERSIONS = 50
MAX_BYTES = 8 * 2**20  # for all the versions of one file
MAX_TABS = 50  # whose last save is remembered
RECENT_VERSIONS = 5  # these are never dropped to make room
MINUTE_MS = 60_000
TABS_FILE = "tabs.json"


class Version(Struct, frozen=True):
    time: int  # milliseconds since 1970
    text: str


class LastSave(Struct, frozen=True):
    """What one browser tab last wrote to the file."""

    sequence: int
    version: str


class History:
    def __init__(self, file: Path) -> None:
        # Tells apart the files of one name in different work folders, here and in the browser.
        self.key = hashlib.sha256(os.fsencode(file)).hexdigest()[:32]
        self.folders = [
            progress.folder().parent / "history" / f"{file.stem}-{self.key}",
            file.parent / ".harness-history" / file.stem,
        ]

    def list_versions(self) -> list[Version]:
        """The stored versions, oldest first."""
        found = []
        for folder in self.folders:
            with suppress(OSError):
                for path in folder.glob("*.txt"):
                    with suppress(OSError, ValueError):
                        found.append(Version(int(path.stem), path.read_bytes().decode()))
        return sorted(found, key=lambda version: version.time)

    def add(self, text: str) -> None:
        """Make `text` the newest version. Raises UsageError if it cannot be stored."""
        versions = self.list_versions()
        last = versions[-1] if versions else Version(0, "")
        if not text.strip() or text == last.text:
            return
        new = Version(max(time.time_ns() // 10**6, last.time + 1), text)
        self._write(f"{new.time}.txt", text.encode())
        kept = [version for version in versions if version.text != text]
        # Typing that deletes nothing leaves one version a minute, not one for each pause.
        if last.time // MINUTE_MS == new.time // MINUTE_MS and _only_inserts(last.text, text):
            kept = kept[:-1]
        for version in set(versions).difference(_trim([*kept, new])):
            for folder in self.folders:
                with suppress(OSError):
                    (folder / f"{version.time}.txt").unlink()

    def read_last_saves(self) -> dict[str, LastSave]:
        """What each browser tab last saved, by the tab's id."""
        for folder in self.folders:
            with suppress(OSError, msgspec.DecodeError):
                content = (folder / TABS_FILE).read_bytes()
                return msgspec.json.decode(content, type=dict[str, LastSave])
        return {}

    def record_save(self, tab: str, save: LastSave) -> None:
        others = [item for item in self.read_last_saves().items() if item[0] != tab]
        latest = dict([*others, (tab, save)][-MAX_TABS:])
        with suppress(UsageError):  # without it, the worst is a needless question about a conflict
            self._write(TABS_FILE, msgspec.json.encode(latest))

    def _write(self, name: str, content: bytes) -> None:
        for folder in self.folders:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                return write_atomically(folder / name, content, mode=0o600)
            except OSError as error:
                reason = error.strerror
        raise UsageError(f"cannot write in {self.folders[-1].parent.parent}: {reason}")


def _only_inserts(old: str, new: str) -> bool:
    """Whether `new` is `old` with something typed at one place."""
    start = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), len(old))
    return len(new) > len(old) and new.endswith(old[start:])


def _trim(versions: list[Version]) -> list[Version]:
    """Fit the limits by dropping the versions that differ least from the next.

    So code that was reset or deleted outlasts any number of small edits.
    """
    while len(versions) > RECENT_VERSIONS and (
        len(versions) > MAX_VERSIONS or sum(len(v.text.encode()) for v in versions) > MAX_BYTES
    ):
        pairs = list(pairwise(versions))[: len(versions) - RECENT_VERSIONS]
        dropped, _ = min(pairs, key=lambda pair: _count_removed(pair[0].text, pair[1].text))
        versions = [version for version in versions if version is not dropped]
    return versions


def _count_removed(old: str, new: str) -> int:
    """The characters in those lines of `old` that `new` lacks."""
    return sum(map(len, set(old.splitlines()).difference(new.splitlines())))
