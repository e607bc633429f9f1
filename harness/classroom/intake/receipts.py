"""All the work that batches have been given, kept in the output folder.

A download is read once, into here. Each batch then grades the latest work under every submission's
name. So a corrected problem reaches late work too, and an old download cannot undo a newer one.
"""

import os
import zlib
from collections import defaultdict
from pathlib import Path

import msgspec
from msgspec import Struct

from harness.cache import digest
from harness.classroom.gradebook.state import StateFile
from harness.classroom.students import Download, Student, Timing, Upload
from harness.errors import UsageError
from harness.places import write_atomically
from harness.submission.files import SubmissionFiles, read_files


class Receipt(Struct, kw_only=True):
    """One version of one submission, as its download gave it."""

    name: str
    work: str  # a digest of its files
    senders: list[Student]
    layout: str
    reply: str
    timing: Timing
    source: str  # the download's path
    first: int  # the number of the download that first held it
    last: int
    error: str = ""  # why its files could not be read


class _Register(Struct):
    receipts: list[Receipt] = []
    strays: dict[str, list[str]] = {}  # files that belong to nobody, by download
    problem_folders: list[str] = []  # those that the last download was graded with


class Receipts:
    def __init__(self, out: Path, *, afresh: bool = False) -> None:
        self.file = StateFile(out, "receipts.json", _Register)
        self.folder = self.file.path.with_name("work")
        self.by_name: dict[str, list[Receipt]] = defaultdict(list)
        register = (not afresh and self.file.load()) or _Register()
        self.strays_by_source = register.strays
        self.problem_folders = register.problem_folders
        for receipt in register.receipts:
            self.by_name[receipt.name].append(receipt)

    @property
    def strays(self) -> list[str]:
        return [path for paths in self.strays_by_source.values() for path in paths]

    def save(self) -> None:
        self.file.save(_Register(self._list_all(), self.strays_by_source, self.problem_folders))

    def add_download(self, download: Download, path: Path) -> None:
        source = os.fsencode(path.resolve()).decode(errors="backslashreplace")
        self.strays_by_source[source] = download.strays
        number = self._count_downloads()
        given = [self._receive(upload, source, number + 1) for upload in download.uploads]
        latest = [receipt for receipt in self._list_all() if receipt.last == number]
        if set(map(id, given)) != set(map(id, latest)):  # or it is the same download again
            for receipt in given:
                receipt.last = number + 1

    def list_uploads(self) -> list[Upload]:
        """The latest work under each name, the earliest first. Its files are read by `load`."""
        latest = [self._find_latest(name) for name in self.by_name]
        return [
            Upload(
                each.name,
                list(each.senders),
                timing=each.timing,
                layout=each.layout,
                reply=each.reply,
                work=each.work,
                error=each.error,
                arrival=(each.first, each.last),
            )
            for each in sorted(latest, key=lambda receipt: (receipt.first, receipt.last))
        ]

    def list_outdated(self) -> list[str]:
        """The submissions of which the latest download holds an older version than counts."""
        number = self._count_downloads()
        given = (receipt for receipt in self._list_all() if receipt.last == number)
        return [each.name for each in given if each is not self._find_latest(each.name)]

    def note_timing(self, upload: Upload, listed: Timing) -> bool:
        """Take the time that a roster lists, unless it is that of another version of the work.

        Returns whether the roster knows of a later version than the one that is graded.
        """
        receipt = self._find_latest(upload.name)
        versions = (
            each for name in (upload.name, *upload.displaced) for each in self.by_name.get(name, [])
        )
        times = {each.timing.submitted for each in versions if each is not receipt}
        if listed.submitted and listed.submitted in times:
            return False
        # These platforms list only the latest hand-in, whether or not it has been downloaded.
        if upload.layout in ("moodle", "github") and receipt.timing.submitted not in (
            None,
            listed.submitted,
        ):
            return bool(listed.submitted)
        upload.timing = receipt.timing = listed
        return False

    def load(self, upload: Upload) -> SubmissionFiles:
        path = self.folder / upload.work
        try:
            return msgspec.msgpack.decode(zlib.decompress(path.read_bytes()), type=SubmissionFiles)
        except (FileNotFoundError, zlib.error, ValueError):
            remedy = f"give the download that holds {upload.name} again"
            raise UsageError(f"{path} is missing or damaged; {remedy}") from None

    def _receive(self, upload: Upload, source: str, number: int) -> Receipt:
        versions = self.by_name[upload.name]
        versions[:] = [receipt for receipt in versions if not receipt.error]
        try:
            files, error = read_files(upload.files), ""
        except Exception as cause:  # such as a damaged download; it stops nobody else
            files, error = SubmissionFiles(), str(cause)
        new = Receipt(
            name=upload.name,
            work=self._store(files),
            senders=upload.students,
            layout=upload.layout,
            reply=upload.reply,
            timing=upload.timing,
            source=source,
            first=number,
            last=number,
            error=error,
        )
        if not (known := next((each for each in versions if each.work == new.work), None)):
            versions.append(new)
            return new
        latest = self._find_latest(upload.name)
        if known is not latest and latest.source == source:  # it went back to this version
            known.first, known.timing = number, upload.timing
        elif known.timing.late and upload.timing.late is False:  # the platform moved the deadline
            known.timing = upload.timing
        known.senders, known.reply, known.source = new.senders, new.reply, source
        return known

    def _store(self, files: SubmissionFiles) -> str:
        work = digest(
            [sorted((files.code | files.data).items()), sorted(files.refused), files.others]
        )
        content = zlib.compress(msgspec.msgpack.encode(files), level=1)
        path = self.folder / work
        if not (path.exists() and path.read_bytes() == content):
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, content)
        return work

    def _find_latest(self, name: str) -> Receipt:
        return max(self.by_name[name], key=lambda receipt: receipt.first)

    def _count_downloads(self) -> int:
        return max((receipt.last for receipt in self._list_all()), default=0)

    def _list_all(self) -> list[Receipt]:
        return [receipt for versions in self.by_name.values() for receipt in versions]
