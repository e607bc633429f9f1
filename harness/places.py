"""Where the harness keeps things."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from harness.errors import UsageError

PACKAGE = Path(__file__).resolve().parent


def bundled(folder: str) -> Path:
    """`problems`, `reference` or `templates`: inside a wheel's package, beside a checkout's."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def list_site_folders() -> list[str]:
    """Where packages are installed, with those that are borrowed, as by a `.pth` file."""
    import site

    own = [*site.getsitepackages([sys.prefix, sys.base_prefix]), site.getusersitepackages()]
    return [path for path in dict.fromkeys([*own, *sys.path]) if path.endswith("-packages")]


def list_library_folders() -> list[str]:
    """Where code is a library's and not a learner's. Each ends in a separator."""
    import sysconfig

    folders = [sysconfig.get_path("stdlib"), *list_site_folders(), str(PACKAGE)]
    return [os.path.join(folder, "") for folder in folders]


def cache_folder() -> Path:
    if moved := os.environ.get("HARNESS_CACHE"):
        return Path(moved).resolve()
    import platformdirs

    return platformdirs.user_cache_path("harness-grader")


def resident_folder(*, make: bool) -> Path | None:
    """Where residents leave their addresses. None unless it is this user's alone."""
    folder = cache_folder() / "residents"
    try:
        if make:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        info = folder.stat()
    except OSError:
        return None
    if sys.platform != "win32" and (info.st_uid != os.getuid() or info.st_mode & 0o077):
        return None
    return folder


@contextmanager
def accessing(verb: str, path: Path) -> Iterator[None]:
    """For a path that the user chose: an OSError becomes "cannot VERB PATH", with the cause."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise UsageError(f"cannot {verb} {error.filename or path}: {cause}") from None


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_atomically(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Leave the old file or the new one, never a part of either."""
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
