"""Where a resident server, of either kind, leaves its address."""

import os
import sys
from pathlib import Path

from harness.cache import code_stamp, digest
from harness.errors import TryAgain
from harness.places import list_site_folders, resident_folder
from harness.protocol.resident_socket import list_namespaces
from harness.sandbox import interpreter


class ServerLost(TryAgain):
    """The server died or hung, and took its workers with it."""


def locate_resident(suffix: str) -> Path | None:
    """A file named after all that a server depends on, so that a stale one is never used.

    None if there is no folder for it that is this user's alone.
    """
    if not (folder := resident_folder(make=True)):
        return None
    places = filter(os.path.exists, list_package_folders())
    stamps = [(place, os.stat(place).st_mtime_ns) for place in places]
    key = [interpreter.environment(), stamps, list_namespaces(), code_stamp()]
    return folder / (digest(repr(key)) + suffix)


def list_package_folders() -> list[str]:
    """With Python itself. Installing or removing a package touches the folder that holds it."""
    places = [os.path.realpath(sys.executable), *list_site_folders()]
    return places + interpreter.environment().get("PYTHONPATH", "").split(os.pathsep)


def list_residents(suffix: str) -> list[Path]:
    folder = resident_folder(make=False)
    return list(folder.glob(f"*{suffix}")) if folder else []
