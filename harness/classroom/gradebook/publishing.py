"""Turns the journal into the tables and pages. It needs no submission's files."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from harness.classroom.gradebook import doubts, pages, tables
from harness.classroom.gradebook.journal import JournalLine
from harness.classroom.gradebook.tables import Cell, Row
from harness.classroom.intake.enrolment import Enrolment
from harness.classroom.jobs import Fault, ResultOrFault
from harness.classroom.plan import Planner
from harness.classroom.platforms import canvas
from harness.classroom.students import Student, Upload, join_names, make_file_names
from harness.places import write_atomically

PAGE_FOLDER = "feedback"
PAGE_LIST = ".pages"


@dataclass
class BatchSummary:
    rows: list[Row]
    faults: list[tuple[Fault, int]]  # each with the number of submissions that it affected
    doubts: list[str]  # why grades are withheld
    notices: list[str]
    graded: int  # submissions that this run graded
    kept: int


class Publisher:
    """Writes each student's page as they are added, so only their rows stay in memory."""

    def __init__(self, out: Path, planner: Planner, enrolment: Enrolment) -> None:
        self.out = out
        self.planner = planner
        self.assignment = planner.assignment
        self.enrolment = enrolment
        students = [student for upload in enrolment.uploads for student in upload.students]
        names = make_file_names(sorted(students + enrolment.missing, key=_sort_key))
        self.pages = {student: f"{PAGE_FOLDER}/{name}.html" for student, name in names.items()}
        self.unmatched = {sender.account for sender in enrolment.unmatched} - {""}
        self.rows: list[Row] = []
        self.faults: dict[tuple[str, str], list[tuple[Fault, str]]] = defaultdict(list)
        self._clear_pages()

    def add_submission(self, upload: Upload, line: JournalLine, setup: doubts.SetupCheck) -> None:
        results = {
            name: setup.review(line, result)
            for name, result in self.planner.collect_results(upload, line).items()
        }
        for result in results.values():
            if isinstance(result, Fault):
                self._note_fault(result, upload.name)
        worth = self.assignment.points
        cells = {name: Cell.from_result(each, worth(name)) for name, each in results.items()}
        for student in upload.students:
            doubt = self.enrolment.doubts.get(student) or setup.find_doubt(line)
            if not doubt and doubts.fails_a_variant(self.assignment, results):
                if self.assignment.secret_is_new:
                    doubt = doubts.NEW_SECRET
                elif student.account in self.unmatched:
                    doubt = doubts.UNKNOWN_VARIANT
            remark = " ".join(dict.fromkeys(filter(None, [*upload.notes, student.remark, doubt])))
            row = Row(student, self.pages[student], upload.name, upload.late, cells, remark, doubt)
            self._add_row(row, results, upload.notes)

    def add_missing(self, student: Student, doubt: str, *, zero: bool) -> None:
        row = Row(student, self.pages[student], remark=doubt, doubt=doubt, zero=zero)
        self._add_row(row, {}, [])

    def count_faults(self) -> list[tuple[Fault, int]]:
        """Each cause once, with all the problems that it hit; the commonest first."""
        counted = []
        for hits in self.faults.values():
            problems, first = sorted({fault.problem for fault, _ in hits}), hits[0][0]
            fault = Fault(join_names(problems), first.whose, first.message)
            counted.append((fault, len({submission for _, submission in hits})))
        return sorted(counted, key=lambda pair: -pair[1])

    def write_tables(self, summary: BatchSummary, headings: list[str]) -> None:
        assignment, names, rows = self.assignment, self.planner.names, summary.rows
        rows.sort(key=lambda row: _sort_key(row.student))
        column = canvas.find_column(assignment.title, headings)
        possible = sum(map(assignment.points, names))
        self._write("gradebook.csv", tables.format_gradebook(assignment, names, rows))
        self._write("canvas.csv", canvas.format_canvas_csv(column, possible, rows))
        warnings = summary.doubts + summary.notices
        report = pages.render_report(assignment, names, rows, summary.faults, warnings)
        self._write("report.html", report)

    def _add_row(self, row: Row, results: dict[str, ResultOrFault], notes: list[str]) -> None:
        try:
            page = pages.render_feedback(self.assignment, row, results, notes)
        except Exception as error:  # one student's output must not cost the class its tables
            self._note_fault(Fault.from_error(row.page, error), row.page)
            page = pages.render_feedback(self.assignment, row, {}, notes)
        self._write(row.page, page)
        self.rows.append(row)

    def _note_fault(self, fault: Fault, submission: str) -> None:
        self.faults[fault.whose, fault.message].append((fault, submission))

    def _clear_pages(self) -> None:
        """Remove the pages that an earlier batch wrote here for students who have no row now."""
        folder = self.out / PAGE_FOLDER
        folder.mkdir(exist_ok=True)
        listed, names = self.out / PAGE_LIST, [Path(p).name for p in self.pages.values()]
        earlier = listed.read_text("utf-8", "replace").split("\n") if listed.exists() else []
        for name in {page.name for page in folder.iterdir()}.intersection(earlier) - set(names):
            (folder / name).unlink()
        self._write(PAGE_LIST, "\n".join(names).encode())

    def _write(self, name: str, content: bytes) -> None:
        write_atomically(self.out / name, content)


def _sort_key(student: Student) -> tuple[str, str, int, str]:
    return student.name.casefold(), student.id, student.roster_line, student.account
