"""Puts a problem's data files where a child process can read them, and cannot alter them."""

import os
import shutil
import stat
import sys
from collections.abc import Mapping
from pathlib import Path


def place_data(files: Mapping[str, str]) -> None:
    """`files` has each one's path on disk, by its path in the scratch folder.

    Under Landlock each is a link, which costs nothing. Elsewhere only a copy keeps it safe.
    """
    for name, source in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        if _has_landlock():
            os.symlink(source, name)
        else:
            shutil.copyfile(source, name)
            os.chmod(name, stat.S_IRUSR | stat.S_IRGRP | stat.S_IROTH)


def _has_landlock() -> bool:
    if sys.platform != "linux":
        return False
    import landlockpy

    return landlockpy.supported()
