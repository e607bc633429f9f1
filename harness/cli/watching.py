"""Waits for files to be saved."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

from harness.errors import UsageError
from harness.submission.reading import read_code

QUIET_MS = 10  # an editor's save is a burst of events
LOOK_MS = 200  # network drives, and subfolders, send no events

Stamps = dict[Path, tuple[int, int, int] | None]


def watch_saves(files: Sequence[Path], may_import: Callable[[Path], bool]) -> Iterator[list[Path]]:
    """Yields all the files, and then after each save those whose code or imports changed."""
    seen: dict[Path, Stamps] = {}

    def find_changed() -> list[Path]:
        # A file is briefly absent while some editors save it.
        due = [f for f in files if f.exists() and (f not in seen or _stat_all(seen[f]) != seen[f])]
        seen.update({file: _stat_all(_list_sources(file, may_import)) for file in due})
        return due

    yield find_changed()
    # The folders are watched because editors save by renaming. An event is only a cue to look.
    for _ in watchfiles.watch(
        *{file.resolve().parent for file in files},
        watch_filter=None,
        recursive=False,
        step=QUIET_MS,
        debounce=LOOK_MS,
        rust_timeout=LOOK_MS,
        yield_on_timeout=True,
    ):
        if due := find_changed():
            yield due


def _list_sources(file: Path, may_import: Callable[[Path], bool]) -> list[Path]:
    with suppress(UsageError):  # grading will say what is wrong
        if submission := read_code(file, may_import)[0].submission:
            return [file, *(file.resolve().parent / name for name in submission.neighbours)]
    return [file]


def _stat_all(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError):
            info = path.stat()
            stamps[path] = (info.st_mtime_ns, info.st_size, info.st_ino)
    return stamps
