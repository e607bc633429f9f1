"""Where a resident server, of either kind, leaves its address."""

import os
import site
import sys
from pathlib import Path

from harness.cache import code_stamp, digest
from harness.errors import TryAgain
from harness.places import cache_folder
from harness.protocol.channel import list_namespaces
from harness.sandbox import interpreter


class ServerLost(TryAgain):
    """The server died or hung, and took its workers with it."""


def locate_resident(suffix: str) -> Path | None:
    """A file named after all that a server depends on, so that a stale one is never used.

    None if there is no folder for it that is this user's alone.
    """
    folder = cache_folder() / "residents"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        info = folder.stat()
    except OSError:
        return None
    if sys.platform != "win32" and (info.st_uid != os.getuid() or info.st_mode & 0o077):
        return None
    environment = interpreter.environment()
    # Installing or removing a package touches the folder that holds it.
    places = [os.path.realpath(sys.executable), *site.getsitepackages(), site.getusersitepackages()]
    places += environment.get("PYTHONPATH", "").split(os.pathsep)
    stamps = [(place, os.stat(place).st_mtime_ns) for place in places if os.path.exists(place)]
    return folder / (digest(repr([environment, stamps, list_namespaces(), code_stamp()])) + suffix)


def list_residents(suffix: str) -> list[Path]:
    return list((cache_folder() / "residents").glob(f"*{suffix}"))
