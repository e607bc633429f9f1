"""Joins a download with the work that the output folder holds, and finds whose each piece is."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from harness.classroom.gradebook.record import Record
from harness.classroom.intake.enrolment import Enrolment, enrol
from harness.classroom.intake.layouts import sort_by_sender
from harness.classroom.intake.receipts import Receipts
from harness.classroom.intake.roster import Roster
from harness.classroom.students import Download, Student, Upload, join_names
from harness.errors import UsageError
from harness.submission.archive import open_archive


class Arrivals:
    def __init__(self, record: Record, receipts: Receipts, roster: Roster | None) -> None:
        self.record = record
        self.receipts = receipts
        self.roster = roster
        self.download = Download([], [])
        self.overtaken: list[str] = []  # submissions of which the roster knows a later version

    @property
    def given(self) -> set[str]:
        return {upload.name for upload in self.download.uploads}

    def receive(
        self, source: Path, out: Path, layout: str | None, roster: Roster | None, *, supersede: bool
    ) -> None:
        """`roster` is one that was given with this download, if any was."""
        students = [student for upload in self.record.uploads for student in upload.students]
        students += self.roster.students if self.roster else []
        with open_archive(source, out) as archive:
            self.download = sort_by_sender(archive, layout, students)
            if not self.download.uploads:
                raise UsageError(f"{source} holds no .py file, notebook or student's folder")
            times = _list_times(self.download.uploads, roster)
            for upload in self.download.uploads:
                listed = upload.timing.submitted or times.get(upload.name)
                saved = max((member.modified for member in upload.files.values()), default=0)
                upload.age = replace(upload.age, listed=listed, saved=saved, supersedes=supersede)
            self.receipts.add_download(self.download, source)

    def check_folders(self, folders: list[str]) -> None:
        """Only a download can show that a folder of problems is not a student's (`provenance`)."""
        if self.given:
            self.receipts.problem_folders = folders
        elif self.receipts.by_name and (new := set(folders) - set(self.receipts.problem_folders)):
            raise UsageError(
                f"--out was not graded with the problems in {min(new)}; "
                "to use them, give a download too"
            )

    def enrol(self) -> Enrolment:
        enrolment = enrol(self._list_uploads(set()), self.roster)
        if enrolment.unmatched:
            enrolment = enrol(self._list_uploads(set(enrolment.unmatched)), self.roster)
        for upload in enrolment.uploads:
            timing = self.roster and self.roster.find_timing(upload.students)
            if timing and upload.work and self.receipts.note_timing(upload, timing):
                self.overtaken.append(upload.name)
        return enrolment

    def _list_uploads(self, unmatched: set[Student]) -> list[Upload]:
        """Earlier work that this roster has no place for stays with those it was matched to."""
        earlier, given = {upload.name: upload for upload in self.record.uploads}, self.given
        uploads = self.receipts.list_uploads()
        for upload in uploads:
            before = earlier.pop(upload.name, None)
            if before and upload.name not in given and unmatched.issuperset(upload.students):
                upload.students = list(before.students)
        # An earlier release kept no files, so its submissions are known from the journal alone.
        old = [replace(each, notes=list(each.notes), displaced=[]) for each in earlier.values()]
        if not (old or uploads):
            raise UsageError("--out holds no submissions yet; give a download")
        return old + uploads

    def list_notices(self, enrolment: Enrolment) -> Iterator[str]:
        given = self.given
        kept = [upload.name for upload in enrolment.uploads if given and upload.name not in given]
        lists = {
            "Not a submission": self.download.strays,
            "Replaced by another from the same student": sorted(
                given.intersection(enrolment.replaced)
            ),
            "The roster lists a later hand-in than that of the work graded for": self.overtaken,
            "Not in this download, and kept from an earlier batch": kept,
        }
        yield from (f"{what}: {join_names(names)}" for what, names in lists.items() if names)
        if given:
            yield from self._describe_versions(enrolment.uploads)

    def _describe_versions(self, uploads: list[Upload]) -> Iterator[str]:
        number = self.receipts.count_downloads()
        if kept := [u for u in uploads if u.outlasted == number != u.arrival[1]]:
            yield (
                f"Work from an earlier batch seems newer, and still counts, for {_name(kept)}. "
                "To count this download's work all the same, add --supersede."
            )
        if guessed := [u for u in uploads if u.is_guess and u.age.turn == number]:
            yield (
                f"This download replaces the work of {_name(guessed)}. If it is in fact the older "
                "one, give the newer download again with --supersede."
            )


def _list_times(uploads: list[Upload], roster: Roster | None) -> dict[str, datetime | None]:
    """When the roster says that each was handed in, by its name."""
    if not (roster and roster.timings):
        return {}
    copies = [Upload(upload.name, list(upload.students)) for upload in uploads]
    timings = {u.name: roster.find_timing(u.students) for u in enrol(copies, roster).uploads}
    return {name: timing.submitted for name, timing in timings.items() if timing}


def _name(uploads: list[Upload]) -> str:
    return join_names([student.name for upload in uploads for student in upload.students])
