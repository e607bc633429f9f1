"""Waits for files to be saved."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

from harness.cache import Stamps, stamp_files
from harness.errors import UsageError
from harness.submission.reading import read_code

QUIET_MS = 10  # an editor's save is a burst of events
LOOK_MS = 200  # network drives, and subfolders, send no events


def watch_saves(files: Sequence[Path], may_import: Callable[[Path], bool]) -> Iterator[list[Path]]:
    """Yields all the files, and then after each save those whose code or imports changed."""
    seen: dict[Path, Stamps] = {}

    def find_changed() -> list[Path]:
        # A file is briefly absent while some editors save it.
        due = [
            f for f in files if f.exists() and (f not in seen or stamp_files(seen[f]) != seen[f])
        ]
        seen.update({file: stamp_files(_list_sources(file, may_import)) for file in due})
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


def _list_sources(file: Path, may_import: Callable[[Path], bool]) -> list[str]:
    with suppress(UsageError):  # grading will say what is wrong
        if submission := read_code(file, may_import)[0].submission:
            return [str(file), *(str(file.resolve().parent / n) for n in submission.neighbours)]
    return [str(file)]
