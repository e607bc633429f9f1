"""All the work that batches have been given, kept in the output folder.

A download is read once, into here. Each batch then grades the latest work under every submission's
name. So a corrected problem reaches late work too. Every version stays, and `versions` says which
is the latest.
"""

import os
import zlib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import msgspec
from msgspec import Struct

from harness.cache import digest
from harness.classroom.gradebook.state import StateFile
from harness.classroom.intake.versions import choose_latest, note_outdated
from harness.classroom.students import Age, Download, Student, Timing, Upload, is_earlier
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
    age: Age = Age()  # empty in the record's first version

    def make_upload(self) -> Upload:
        return Upload(
            self.name,
            list(self.senders),
            timing=self.timing,
            layout=self.layout,
            reply=self.reply,
            work=self.work,
            error=self.error,
            arrival=(self.first, self.last),
            age=replace(self.age, turn=self.age.turn or self.first),
        )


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
        number = self.count_downloads()
        given = [self._receive(upload, source, number + 1) for upload in download.uploads]
        latest = [receipt for receipt in self._list_all() if receipt.last == number]
        is_same_download = set(map(id, given)) == set(map(id, latest))
        if not is_same_download or any(receipt.age.turn > number for receipt in given):
            for receipt in given:
                receipt.last = number + 1

    def list_uploads(self) -> list[Upload]:
        """The latest work under each name, as it was given. Its files are read by `load`."""
        uploads = []
        for receipts in self.by_name.values():
            versions = [receipt.make_upload() for receipt in receipts]
            uploads.append(latest := choose_latest(versions))
            for version in versions:
                if version is not latest:
                    note_outdated(latest, version)
        return sorted(uploads, key=lambda upload: (upload.age.turn, upload.arrival[1]))

    def note_timing(self, upload: Upload, listed: Timing) -> bool:
        """Take the time that a roster lists, unless it is that of another version of the work.

        Returns whether the roster knows of a later version than the one that is graded.
        """
        receipt = self._find_latest(upload.name)
        names = (upload.name, *upload.displaced)
        versions = (each for name in names for each in self.by_name.get(name, []))
        others = [v for v in versions if v is not receipt and not v.age.is_same_code(receipt.age)]
        times = {other.timing.submitted for other in others}
        # A roster that came with older work may be as old, unless this work has been given since.
        times.update(other.age.listed for other in others if other.last > receipt.last)
        if listed.submitted and listed.submitted in times - {receipt.timing.submitted}:
            return False
        # These platforms list only the latest hand-in, whether or not it has been downloaded.
        known = receipt.timing.submitted
        if upload.layout in ("moodle", "github") and known not in (None, listed.submitted):
            return bool(listed.submitted) and not is_earlier(listed.submitted, known)
        upload.timing = receipt.timing = listed
        return False

    def count_downloads(self) -> int:
        return max((receipt.last for receipt in self._list_all()), default=0)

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
        content = digest(sorted((path.casefold(), code) for path, code in files.code.items()))
        age = replace(upload.age, turn=number, content=content)
        work = self._store(files)
        if any(age.listed == each.timing.submitted and each.work != work for each in versions):
            age = replace(age, listed=None)  # the roster is older than the download
        new = Receipt(
            name=upload.name,
            work=work,
            senders=upload.students,
            layout=upload.layout,
            reply=upload.reply,
            timing=upload.timing,
            source=source,
            first=number,
            last=number,
            error=error,
            age=age,
        )
        if not (known := next((each for each in versions if each.work == new.work), None)):
            versions.append(new)
            return new
        latest = self._find_latest(upload.name)
        if age.serial:
            is_sent_again = age.serial > known.age.serial > 0
        else:  # the very folder or zip that held the latest version went back to this one
            is_sent_again = latest.source == source and known.last < latest.last
        if known is not latest and is_sent_again:
            known.first, known.timing, known.age = number, upload.timing, age
        elif known is latest:  # nothing has changed, so it keeps its time
            known.age = replace(known.age, serial=max(age.serial, known.age.serial))
        if age.supersedes:  # also over the student's work under other names
            known.age = replace(known.age, turn=number, supersedes=True)
        if known.timing.late and upload.timing.late is False:  # the platform moved the deadline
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
        receipts = self.by_name[name]
        work = choose_latest(receipt.make_upload() for receipt in receipts).work
        return next(receipt for receipt in receipts if receipt.work == work)

    def _list_all(self) -> list[Receipt]:
        return [receipt for versions in self.by_name.values() for receipt in versions]
