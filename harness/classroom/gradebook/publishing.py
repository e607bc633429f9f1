"""Turns the journal, the stored work and the adjustments into the tables and pages."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

import msgspec

from harness.classroom.answers import Part
from harness.classroom.gradebook import doubts, pages, similar
from harness.classroom.gradebook.adjustments import Adjustments
from harness.classroom.gradebook.changes import Ledger
from harness.classroom.gradebook.journal import JournalLine
from harness.classroom.gradebook.listing import list_code, mark_faults
from harness.classroom.gradebook.outputs import Outputs
from harness.classroom.gradebook.returns import Returns
from harness.classroom.gradebook.rows import Cell, Row
from harness.classroom.intake.enrolment import Enrolment
from harness.classroom.intake.roster import Roster
from harness.classroom.jobs import Cause, Fault, ResultOrFault
from harness.classroom.plan import Planner
from harness.classroom.similarity.findings import ProblemAnswers
from harness.classroom.students import Student, Timing, Upload, join_names, make_file_names
from harness.errors import ProblemError, UsageError
from harness.grading.result import Result
from harness.submission.files import read_candidates


class Publisher:
    """Writes each student's page as they are added, so that their code need not stay in memory."""

    def __init__(
        self,
        outputs: Outputs,
        planner: Planner,
        enrolment: Enrolment,
        roster: Roster | None,
        adjustments: Adjustments,
        ledger: Ledger,
    ) -> None:
        self.outputs = outputs
        self.planner = planner
        self.assignment = planner.assignment
        self.enrolment = enrolment
        self.timings = roster.timings if roster else {}
        self.adjustments = adjustments
        self.ledger = ledger
        self.returns = Returns(outputs, enrolment.uploads, roster)
        names = make_file_names(sorted(enrolment.students, key=sort_key))
        self.pages = {student: f"feedback/{name}.html" for student, name in names.items()}
        self.unmatched = {sender.account for sender in enrolment.unmatched} - {""}
        # If the first download has no times at all, it is taken to be the one made at the deadline.
        # An earlier release's downloads all have the number 0.
        number = min(1, *(upload.arrival[0] for upload in enrolment.uploads))
        first = [upload for upload in enrolment.uploads if upload.arrival[0] == number]
        is_timed = any(upload.timing.submitted for upload in first)
        self.presumed_on_time = set() if is_timed else {upload.name for upload in first}
        self.problems: dict[str, ProblemAnswers] = {}
        for name in planner.names:
            with suppress(ProblemError):  # grading has reported it
                self.problems[name] = ProblemAnswers(name, self.assignment.catalogue.load(name))
        self.rows: list[Row] = []
        self.faults: dict[tuple[str, str], list[tuple[Fault, str]]] = defaultdict(list)

    def add_submission(self, upload: Upload, line: JournalLine, setup: doubts.SetupCheck) -> None:
        results = {
            name: setup.review(line, result)
            for name, result in self.planner.collect_results(upload, line).items()
        }
        for result in results.values():
            if isinstance(result, Fault):
                self._note_fault(result, upload.name)
        worth = self.assignment.points
        cells = {name: Cell.from_result(name, each, worth(name)) for name, each in results.items()}
        rows = []
        for student in upload.students:
            doubt = self.enrolment.doubts.get(student) or setup.find_doubt(line)
            doubt = doubt or self._doubt_variant(student, results)
            remark = " ".join(dict.fromkeys(filter(None, [*upload.notes, student.remark, doubt])))
            row = Row(
                student, self.pages[student], self.planner.items, upload.name, cells, remark, doubt
            )
            # What is said of a failure would describe work that may be somebody else's.
            failures = [] if doubt else [cell.failure for cell in cells.values()]
            adjustments = self.adjustments.collect(student, failures)
            row = row.adjust(self.ledger.drop_outdated(student, upload.work, adjustments))
            timing = self._find_timing(student, upload)
            presume = upload.name in self.presumed_on_time
            rows.append(row.judge_lateness(self.assignment.deadline, timing, presume=presume))
        self.rows += rows
        try:
            self._write_pages(upload, rows, self._examine(upload, line, results))
        except (OSError, UsageError):
            raise
        except Exception as error:  # one student's output must not cost the class its tables
            self._note_fault(Fault.from_error(rows[0].page, error), upload.name)
            self._write_pages(upload, rows, pages.Feedback(notes=upload.notes))

    def add_missing(self, student: Student, doubt: str, *, zero: bool) -> None:
        row = Row(student, self.pages[student], self.planner.items, remark=doubt, doubt=doubt)
        row = row.adjust(self.adjustments.collect(student, []))
        timing = self.timings.get(student.variant_key, Timing())
        has_time_left = row.has_time_left(self.assignment.deadline, timing)
        if has_time_left:
            row = replace(row, remark=doubt or "Their extension has not run out.")
        elif has_time_left is None and zero and not doubt:
            row = replace(row, remark=doubts.ENDLESS_EXTENSION, doubt=doubts.ENDLESS_EXTENSION)
        else:
            row = replace(row, zero=zero)
        self.rows.append(row)
        page = pages.render_feedback(self.assignment.title, row, pages.Feedback())
        self.outputs.write(row.page, page)

    def count_faults(self) -> list[tuple[Fault, int]]:
        """Each cause once, with all the problems that it hit; the commonest first."""
        counted = []
        for hits in self.faults.values():
            problems, first = sorted({fault.problem for fault, _ in hits}), hits[0][0]
            fault = Fault(join_names(problems), first.whose, first.message)
            counted.append((fault, len({submission for _, submission in hits})))
        return sorted(counted, key=lambda pair: -pair[1])

    def write_similar(self) -> list[similar.Case]:
        uploads = {upload.name: upload for upload in self.enrolment.uploads}
        rows: dict[str, list[Row]] = defaultdict(list)
        for row in self.rows:
            if row.submission:
                rows[row.submission].append(row)

        def read_answers(name: str) -> dict[str, list[Part]]:
            files = {problem: cell.file for problem, cell in rows[name][0].cells.items()}
            return self._read_answers(uploads[name], files)

        title, problems = self.assignment.title, list(self.problems.values())
        return similar.publish_similar(self.outputs, title, problems, rows, read_answers)

    def _examine(
        self, upload: Upload, line: JournalLine, results: dict[str, ResultOrFault]
    ) -> pages.Feedback:
        """Read the submission's code once, for its page and for the search for copies."""
        graded = {name: result for name, result in results.items() if isinstance(result, Result)}
        feedback = pages.Feedback(notes=upload.notes)
        feedback.results = {name: pages.mask_hidden_groups(each) for name, each in graded.items()}
        answers = self._read_answers(upload, {name: each.file for name, each in graded.items()})
        for name, parts in answers.items():
            problem, result = self.problems[name], graded[name]
            solves = line.causes.get(result.problem or "", Cause()).solves
            problem.add(upload.name, parts, result, solves)
            if result.verdict != "not-found" or len(self.planner.names) == 1:
                feedback.code[name] = list_code(parts, mark_faults(result), problem.entry)
            else:  # the file that was tried answers another problem
                feedback.results[name] = msgspec.structs.replace(result, printed="", notes=[])
        return feedback

    def _read_answers(self, upload: Upload, files: dict[str, str]) -> dict[str, list[Part]]:
        """`files` has the file that counts for each problem."""
        try:
            stored = read_candidates(self.planner.receipts.load(upload)) if upload.work else []
        except UsageError:  # its grade stands, and a regrade would say what to do
            return {}
        return {
            name: self.problems[name].reader.read(stored, file)
            for name, file in files.items()
            if stored and name in self.problems
        }

    def _write_pages(self, upload: Upload, rows: list[Row], feedback: pages.Feedback) -> None:
        title = self.assignment.title
        for row in rows:
            self.outputs.write(row.page, page := pages.render_feedback(title, row, feedback))
            if row.staff_page != row.page:
                self.outputs.write(
                    row.staff_page, pages.render_feedback(title, row, feedback, for_staff=True)
                )
        # A platform shows one page to the whole team, so it must hold nothing of one member's.
        grades = {(row.total, row.lateness, *row.adjustments) for row in rows}
        if len(grades) > 1 or any(row.doubt or row.status != "graded" for row in rows):
            self.returns.add_feedback(upload, None)
            return
        if rows[1:]:
            team = Student(join_names([row.student.name for row in rows]), "")
            page = pages.render_feedback(title, replace(rows[0], student=team), feedback)
        self.returns.add_feedback(upload, page)

    def _doubt_variant(self, student: Student, results: dict[str, ResultOrFault]) -> str:
        if not doubts.fails_a_variant(self.assignment, results):
            return ""
        if self.assignment.secret_is_new:
            return doubts.NEW_SECRET
        return doubts.UNKNOWN_VARIANT if student.account in self.unmatched else ""

    def _find_timing(self, student: Student, upload: Upload) -> Timing:
        """When the work came in, by the deadline that the platform gave this student."""
        if not (listed := self.timings.get(student.variant_key)):
            return upload.timing
        # A team has one time, but Moodle says how late it is for each member.
        if listed.late is not None and listed.submitted == upload.timing.submitted:
            return listed
        return replace(upload.timing, due=listed.due)

    def _note_fault(self, fault: Fault, submission: str) -> None:
        self.faults[fault.whose, fault.message].append((fault, submission))


def sort_key(student: Student) -> tuple[str, str, int, str]:
    return student.name.casefold(), student.id, student.roster_line, student.account
