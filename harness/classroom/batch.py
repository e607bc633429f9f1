"""A batch, from a download to the tables.

1. The download's files are sorted by sender (`layouts`), and stored in the output folder beside
   those of earlier batches (`receipts`).
2. Each sender is matched to the roster (`enrolment`).
3. `plan` finds what has no result yet, and `dispatch` has the `Grader` grade it, here or on a
   cluster. The results are added to the journal.
4. Each student's total follows from their results, the `deadline` and the instructor's
   `adjustments` (`rows`). Where it is uncertain whose work it is, or whether the grader was set up
   right, the grade is withheld (`doubts`).
5. The pages and tables are written afresh (`publishing`), but over no edit (`outputs`). Last, the
   totals are saved, so that the next batch can say what it changed (`changes`).
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.classroom.assignment import Assignment
from harness.classroom.dependencies import require_dependencies
from harness.classroom.dispatch import RESUME, Dispatcher
from harness.classroom.gradebook import changes, report, tables
from harness.classroom.gradebook.adjustments import open_adjustments
from harness.classroom.gradebook.doubts import SetupCheck, describe_doubts, find_possible_work
from harness.classroom.gradebook.journal import Journal, JournalLine, open_journal
from harness.classroom.gradebook.outputs import Outputs
from harness.classroom.gradebook.publishing import Publisher, sort_key
from harness.classroom.gradebook.record import read_record, restart_record, save_roster
from harness.classroom.gradebook.report import BatchSummary
from harness.classroom.gradebook.rows import Row
from harness.classroom.intake.arrivals import Arrivals
from harness.classroom.intake.receipts import Receipts
from harness.classroom.intake.roster import Roster
from harness.classroom.plan import Planner
from harness.classroom.students import Upload, join_names
from harness.errors import HarnessError, UsageError
from harness.service.grader import Grader


@dataclass(frozen=True, kw_only=True)
class BatchOptions:
    source: Path | None  # with none, the work that is in `out` is graded
    out: Path
    roster: Roster | None
    layout: str | None
    replace: bool
    supersede: bool
    zero_missing: bool
    unavailable: tuple[str, ...]
    device: str
    allow_unconfined: bool
    jobs: int | None
    cluster: str | None
    timed: bool


@contextmanager
def open_batch(assignment: Assignment, options: BatchOptions) -> Iterator["Batch"]:
    if (options.replace or options.supersede) and not options.source:
        raise UsageError(f"--{'replace' if options.replace else 'supersede'} needs a download")
    if options.source and options.source.resolve() == options.out.resolve():
        raise UsageError("--out must not be the folder of submissions")
    require_dependencies(assignment.catalogue)
    private = (options.source, options.out, assignment.secret_file, assignment.adjustments_file)
    grader = Grader(
        assignment.catalogue,
        options.device,
        assignment.seed,
        options.jobs,
        allow_unconfined=options.allow_unconfined,
        private=[path.resolve() for path in private if path],
    )
    try:
        with grader, open_journal(options.out) as journal:
            yield Batch(assignment, grader, options, journal)
    except OSError as error:
        place = error.filename or options.out
        raise HarnessError(f"{place}: {error.strerror or error}. {RESUME}") from None


class Batch:
    def __init__(
        self,
        assignment: Assignment,
        grader: Grader,
        options: BatchOptions,
        journal: Journal,
    ) -> None:
        self.assignment = assignment
        self.options = options
        self.journal = journal
        out = options.out
        self.outputs = Outputs(out)
        self.outputs.refuse_edits()
        self.ledger = changes.Ledger(out)
        if options.replace:
            record = restart_record(out, journal, options.roster)
        else:
            record = read_record(out, journal, assignment)
        self.roster = record.update_roster(options.roster)
        self.arrivals = Arrivals(record, Receipts(out, afresh=options.replace), self.roster)
        if options.source:
            self.arrivals.receive(
                options.source, out, options.layout, options.roster, supersede=options.supersede
            )
        self.enrolment = self.arrivals.enrol()
        self.uploads = [upload for upload in self.enrolment.uploads if upload.work]
        self.old_uploads = [upload for upload in self.enrolment.uploads if not upload.work]
        earlier = [name for upload in self.old_uploads for name in record.problems[upload.name]]
        self.planner = Planner(
            assignment, grader, self.arrivals.receipts, self.uploads, earlier, options.timed
        )
        record.check_problems(self.planner.names, self.arrivals.given)
        self.arrivals.check_folders(self.planner.list_folders())
        # Whatever can be refused is refused before the grading starts.
        for upload in self.uploads:
            assignment.deadline.judge(upload.timing, None, presume=False)
        self.adjustments = open_adjustments(
            assignment, out, self.planner.items, must_exist=self.ledger.has_adjustments
        )
        self.adjustments.read(self.enrolment.students, is_whole_class=bool(self.roster))
        self.upgraded = record.upgraded
        self.graded = 0

    def run(self, advance: Callable[[], None]) -> BatchSummary:
        self.ledger.save()  # an earlier release's totals, before its gradebook is replaced
        self.arrivals.receipts.save()
        save_roster(self.options.out, self.roster)
        for line in self.upgraded:
            self.journal.add(line)

        options = self.options
        dispatcher = Dispatcher(
            self.planner, self.journal, options.cluster, options.allow_unconfined
        )
        self.graded = dispatcher.grade(self.uploads, advance)
        self.planner.grader.close_oracles()  # publishing takes memory too
        for upload in self.old_uploads:  # the roster may have changed
            self.journal.update(self._read_line(upload).assign(upload))
        summary = self._publish()
        self.journal.settle([upload.name for upload in self.enrolment.uploads])
        self.ledger.save()
        return summary

    def _read_line(self, upload: Upload) -> JournalLine:
        line = self.journal.get(upload.name)
        assert line
        return line

    def _publish(self) -> BatchSummary:
        enrolment, download, title = self.enrolment, self.arrivals.download, self.assignment.title
        publisher = Publisher(
            self.outputs, self.planner, enrolment, self.roster, self.adjustments, self.ledger
        )
        setup = SetupCheck.run(map(self._read_line, enrolment.uploads), self.options.unavailable)
        for upload in enrolment.uploads:
            publisher.add_submission(upload, self._read_line(upload), setup)
        with_work = list(publisher.rows)
        wants_zeros = self.options.zero_missing or self.assignment.zero_missing
        for student in enrolment.missing:
            doubt = enrolment.doubts.get(student)
            doubt = doubt or find_possible_work(student, with_work, self.arrivals.receipts.strays)
            # Work that is matched to nobody could be theirs.
            publisher.add_missing(student, doubt, zero=wants_zeros and not enrolment.unmatched)
        rows = sorted(publisher.rows, key=lambda row: sort_key(row.student))
        works = {upload.name: upload.work for upload in enrolment.uploads}
        self.outputs.write(tables.FILE_NAME, tables.format_gradebook(rows))
        summary = BatchSummary(
            rows=rows,
            faults=publisher.count_faults(),
            doubts=[
                *describe_doubts(rows, enrolment, download.layout, wants_zeros),
                *self.adjustments.describe_unused(),
            ],
            notices=[
                *self._list_notices(rows, works, setup),
                *publisher.returns.write(title, rows),
            ],
            changes=self.ledger.update(rows, works),
            cases=publisher.write_similar(),
        )
        self.outputs.write(changes.FILE_NAME, self.ledger.format())
        page = report.render_report(title, summary, self.ledger.content.changes)
        self.outputs.write(report.FILE_NAME, page)
        summary.notices += self.outputs.finish()
        return summary

    def _list_notices(
        self, rows: list[Row], works: dict[str, str], setup: SetupCheck
    ) -> Iterator[str]:
        yield from self.arrivals.list_notices(self.enrolment)
        lists = {
            "Failed in a file that was started from another variant": setup.other_variant,
            "Taken to be on time, since it is not known when they handed in": [
                row.student.name for row in rows if row.lateness.presumed
            ],
            "An `override` or `on time` row was made for earlier work, and still holds for": (
                self.ledger.list_carried_over(rows, works)
            ),
            "A `submitted` row was for earlier work, and does not hold for the new work of": (
                self.ledger.untimed
            ),
            "No problem is named, so totals are out of all that anybody answered": (
                [] if self.assignment.items else self.planner.names
            ),
        }
        yield from (f"{what}: {join_names(names)}" for what, names in lists.items() if names)
