"""The files that go back to the platform. Only those that it can take are written."""

import io
import zipfile
from collections.abc import Iterator

from harness.classroom.assignment import sum_points
from harness.classroom.gradebook.outputs import Outputs
from harness.classroom.gradebook.rows import Row
from harness.classroom.intake.roster import Roster
from harness.classroom.platforms import canvas, moodle
from harness.classroom.students import Upload, join_names

NO_WORKSHEET = (
    "To get moodle.csv, give the assignment's grading worksheet as --roster, as Moodle wrote it."
)
ON_A_SCALE = "There is no moodle.csv, since the worksheet's maximum grade is a scale and no number."


class Returns:
    def __init__(self, outputs: Outputs, uploads: list[Upload], roster: Roster | None) -> None:
        self.outputs = outputs
        self.roster = roster or Roster([], [])
        self.layouts = {_find_platform(upload) for upload in uploads}
        self.zips: dict[str, tuple[io.BytesIO, zipfile.ZipFile]] = {}
        self.left_out: list[str] = []  # who has a page that no zip holds

    def add_feedback(self, upload: Upload, page: bytes | None) -> None:
        """`page` is None if it must not be sent to all who would get it."""
        if not (page and upload.reply):
            self.left_out += (student.name for student in upload.students)
            return
        if upload.layout not in self.zips:
            buffer = io.BytesIO()
            self.zips[upload.layout] = buffer, zipfile.ZipFile(buffer, "w")
        # With no date of its own, the zip changes only when a page does.
        info = zipfile.ZipInfo(upload.reply)
        self.zips[upload.layout][1].writestr(info, page, zipfile.ZIP_DEFLATED, compresslevel=1)

    def write(self, title: str, rows: list[Row]) -> list[str]:
        """Returns notices."""
        notices = []
        for layout, (buffer, archive) in self.zips.items():
            archive.close()
            self.outputs.write(f"{layout}-feedback.zip", buffer.getvalue())
        if self.zips and self.left_out:
            notices.append(f"Not in the feedback zip: {join_names(self.left_out)}")
        possible = sum_points(rows[0].items)
        from_canvas = any(student.canvas_id for student in self.roster.students)
        is_plain = self.layouts == {"plain"} and not self.roster.worksheet
        if from_canvas or is_plain or "canvas" in self.layouts:
            column = canvas.find_column(title, self.roster.headings)
            grades = [(r.student, canvas.EXCUSED if r.is_excused else r.total) for r in rows]
            self.outputs.write("canvas.csv", canvas.format_canvas_csv(column, possible, grades))
        if self.roster.worksheet or "moodle" in self.layouts:
            notices += self._write_worksheet(rows, possible)
        return notices

    def _write_worksheet(self, rows: list[Row], possible: float) -> Iterator[str]:
        if not ((sheet := self.roster.worksheet) and sheet.maximum):
            yield ON_A_SCALE if sheet else NO_WORKSHEET
            return
        listed = [row for row in rows if row.student.roster_line]
        shares = {
            row.student.participant: row.total / (possible or 1)
            for row in listed
            if row.total is not None
        }
        self.outputs.write("moodle.csv", moodle.fill_worksheet(self.roster.headings, sheet, shares))
        if over := [r.student.name for r in listed if shares.get(r.student.participant, 0) > 1]:
            yield f"Moodle takes no grade over the maximum, so it is capped for {join_names(over)}"
        if excused := [row.student.name for row in listed if row.is_excused]:
            yield f"A worksheet cannot excuse; exclude these in Moodle: {join_names(excused)}"


def _find_platform(upload: Upload) -> str:
    """An earlier release did not keep the layout, but its students show it."""
    if upload.work:
        return upload.layout
    student = upload.students[0]
    return "canvas" if student.canvas_id else "moodle" if student.participant else "plain"
