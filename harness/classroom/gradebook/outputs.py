"""Writes the tables and pages, and never over a file that someone has edited.

A file's digest is logged before the file is written. So wherever a batch is stopped, each file
that it wrote has a digest in the log, and any other content is somebody's edit.

Names that differ only in case count as one file, since on most Macs and on Windows they are.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from harness.classroom.gradebook import adjustments, state
from harness.classroom.spreadsheets import read_id, read_table
from harness.classroom.students import normalise_id
from harness.errors import UsageError
from harness.places import write_atomically

EARLIER = "earlier"  # the folder for files that were in the way, such as an earlier release's
OLD_PAGE_LIST = ".pages"
MAX_SHOWN = 10


class Outputs:
    def __init__(self, out: Path) -> None:
        self.out = out
        self.log = out / state.FOLDER / "written.jsonl"
        self.copies = out / state.FOLDER / "tables"  # as written, to say what an edit changed
        self.copies.mkdir(parents=True, exist_ok=True)
        self.known: dict[str, set[str]] = defaultdict(set)  # digests, by the name without case
        self.spellings: dict[str, set[str]] = defaultdict(set)  # the names, likewise
        self.written: dict[str, str] = {}
        self.has_set_aside = False
        for line in self.log.read_bytes().splitlines() if self.log.exists() else []:
            with suppress(ValueError):  # cut short by a kill
                self._remember(*json.loads(line))

    def refuse_edits(self, names: list[str] | None = None) -> None:
        edits = [edit for name in names or self._list_known() for edit in self._list_edits(name)]
        if edits:
            more = [f"and {len(edits) - MAX_SHOWN} more"] if edits[MAX_SHOWN:] else []
            raise UsageError(
                f"files in {self.out} were edited by hand, and this batch would overwrite them:\n"
                + "".join(f"  {edit}\n" for edit in edits[:MAX_SHOWN] + more)
                + f"To change a grade for good, add an `override` row to {adjustments.FILE_NAME}. "
                "Then rename or delete the edited files, and run this again."
            )

    def write(self, name: str, content: bytes) -> None:
        path, digest = self.out / name, _hash(content)
        key = name.casefold()
        for renamed in self.spellings[key] - {name}:
            self._remove(renamed)
        is_same = path.is_file() and path.read_bytes() == content
        if not is_same and name in self.spellings[key]:
            self.refuse_edits([name])  # grading may have taken a while
        elif not is_same and path.exists():
            self._set_aside(name)
        self.written[name] = digest
        if is_same and digest in self.known[key] and name in self.spellings[key]:
            return
        with self.log.open("a", encoding="utf-8") as log:
            log.write(f"\n{json.dumps([name, digest])}")
        self._remember(name, digest)
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, content)
        if path.suffix == ".csv":
            write_atomically(self.copies / name, content)

    def finish(self) -> list[str]:
        """Remove what earlier batches wrote and this one did not. Returns notices."""
        for name in self._list_known():
            if name not in self.written:
                self._remove(name)
        old_list = self.out / OLD_PAGE_LIST
        if old_list.exists():
            pages = old_list.read_text("utf-8", "replace").split("\n")
            written = {name.casefold() for name in self.written}
            for name in ["canvas.csv", *(f"feedback/{Path(page).name}" for page in pages)]:
                if name.casefold() not in written and (self.out / name).is_file():
                    self._set_aside(name)
            old_list.unlink()
        lines = (json.dumps(entry) for entry in sorted(self.written.items()))
        write_atomically(self.log, "\n".join(lines).encode())
        moved = f"Moved the files of an earlier release, or of yours, to {self.out / EARLIER}"
        return [moved] * self.has_set_aside

    def _remember(self, name: str, digest: str) -> None:
        self.known[name.casefold()].add(digest)
        self.spellings[name.casefold()].add(name)

    def _list_known(self) -> list[str]:
        return [name for names in self.spellings.values() for name in sorted(names)]

    def _remove(self, name: str) -> None:
        self.refuse_edits([name])
        (self.out / name).unlink(missing_ok=True)
        self.spellings[name.casefold()].remove(name)

    def _set_aside(self, name: str) -> None:
        place = self.out / EARLIER / name
        while place.exists():
            place = place.with_stem(f"{place.stem}-again")
        place.parent.mkdir(parents=True, exist_ok=True)
        (self.out / name).replace(place)
        self.has_set_aside = True

    def _list_edits(self, name: str) -> list[str]:
        path = self.out / name
        if not path.is_file() or _hash(path.read_bytes()) in self.known[name.casefold()]:
            return []
        if (self.copies / name).is_file():
            with suppress(UsageError):  # it is no table any more
                return [f"{name}: {edit}" for edit in _compare_tables(self.copies / name, path)]
        return [name]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def _compare_tables(original: Path, edited: Path) -> Iterator[str]:
    """What differs. Sorting the rows or saving the file again is no edit."""
    old = read_table(original, lambda cells: 0)
    new = read_table(edited, lambda cells: len(set(old.headings).intersection(cells)))
    if new.headings != old.headings:
        yield "its columns"
        return
    before, after = ({_normalise(row): row for row in t.rows.values()} for t in (old, new))
    removed = {key[:2]: row for key, row in before.items() if key not in after}
    for key, row in after.items():
        if key in before:
            continue
        if not (was := removed.pop(key[:2], None)):
            yield f"a row for {row[0]} was added"
            continue
        for heading, one, other in zip(old.headings, was, row, strict=True):
            if _normalise([one]) != _normalise([other]):
                yield f"{row[0]}, {heading}: `{one}` became `{other}`"
    yield from (f"the row for {row[0]} was removed" for row in removed.values())


def _normalise(row: list[str]) -> tuple[str, ...]:
    return tuple(normalise_id(read_id(cell.strip(), "")).replace(",", ".") for cell in row)
