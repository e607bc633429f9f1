"""A batch, from a download to the tables.

1. The download's files are sorted by sender (`layouts`), and joined with what earlier batches left
   in the output folder (`record`).
2. Each sender is matched to the roster (`enrolment`).
3. `plan` finds what has no result yet, and `jobs` grades it with the `Grader`. The results are
   added to the journal.
4. The tables and pages are made from the journal alone (`publishing`). Where it is uncertain whose
   work it is, or whether the grader was set up right, the grade is withheld (`doubts`).
"""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.classroom.assignment import Assignment
from harness.classroom.bundle import collect_course_files
from harness.classroom.dependencies import require_dependencies
from harness.classroom.gradebook.doubts import SetupCheck, describe_doubts, find_possible_work
from harness.classroom.gradebook.journal import REPLACED_FILE, Journal, JournalLine, open_journal
from harness.classroom.gradebook.publishing import BatchSummary, Publisher
from harness.classroom.gradebook.record import Record, read_record, save_roster
from harness.classroom.intake.enrolment import enrol
from harness.classroom.intake.layouts import sort_by_sender
from harness.classroom.intake.roster import Roster
from harness.classroom.jobs import Job, JobResult, grade_job
from harness.classroom.plan import Planner, Task
from harness.classroom.students import Upload, join_names, normalise_id
from harness.errors import HarnessError, UsageError
from harness.service.grader import Grader
from harness.service.pool import run_jobs
from harness.submission.archive import Archive, open_archive

RESUME = "What is graded is kept, and the same command resumes."
MAX_UNANSWERED = 10  # when this many jobs fail in a row, the machine is at fault


@dataclass(frozen=True, kw_only=True)
class BatchOptions:
    source: Path
    out: Path
    roster: Roster | None
    layout: str | None
    replace: bool
    zero_missing: bool
    unavailable: tuple[str, ...]
    device: str
    allow_unconfined: bool
    jobs: int | None
    cluster: str | None


@contextmanager
def open_batch(assignment: Assignment, options: BatchOptions) -> Iterator["Batch"]:
    if options.source.resolve() == options.out.resolve():
        raise UsageError("--out must not be the folder of submissions")
    require_dependencies(assignment.catalogue)
    grader = Grader(
        assignment.catalogue,
        options.device,
        assignment.seed,
        options.jobs,
        allow_unconfined=options.allow_unconfined,
        private=[path.resolve() for path in (options.source, options.out, assignment.secret_file)],
    )
    try:
        with (
            grader,
            open_archive(options.source, options.out) as archive,
            open_journal(options.out) as journal,
        ):
            yield Batch(assignment, grader, options, archive, journal)
    except OSError as error:
        place = error.filename or options.out
        raise HarnessError(f"{place}: {error.strerror or error}. {RESUME}") from None


class Batch:
    def __init__(
        self,
        assignment: Assignment,
        grader: Grader,
        options: BatchOptions,
        archive: Archive,
        journal: Journal,
    ) -> None:
        self.assignment = assignment
        self.grader = grader
        self.options = options
        self.journal = journal
        record = Record() if options.replace else read_record(options.out, journal, assignment)
        self.roster = options.roster or record.roster
        students = [student for upload in record.uploads for student in upload.students]
        students += self.roster.students if self.roster else []
        known = {normalise_id(key) for s in students for key in (s.id, s.name, s.login, s.email)}
        self.download = sort_by_sender(archive, options.layout, known)
        if not (given := {upload.name for upload in self.download.uploads}):
            raise UsageError(f"{options.source} holds no .py file, notebook or student's folder")
        kept = [upload for upload in record.uploads if upload.name not in given]
        self.enrolment = enrol(kept + self.download.uploads, self.roster)
        self.uploads = [upload for upload in self.enrolment.uploads if not upload.kept]
        earlier = [problem for upload in kept for problem in record.problems[upload.name]]
        self.planner = Planner(assignment, grader, self.uploads, earlier)
        record.check_problems(self.planner.names, given)
        self.upgraded = record.upgraded
        self.graded = self.unanswered = 0
        self.lowered: list[str] = []

    def run(self, advance: Callable[[], None]) -> BatchSummary:
        save_roster(self.options.out, self.roster)
        for line in self.upgraded:
            self.journal.add(line)

        def record(task: Task) -> None:
            self._record(self.planner.make_line(task))
            advance()

        def list_jobs() -> Iterator[tuple[Task, Job]]:
            for upload in self.uploads:
                task, job = self.planner.plan(upload, self.journal.get(upload.name))
                if job:
                    yield task, job
                else:
                    record(task)

        with (
            self._open_pool() as (submit, count_room),
            closing(run_jobs(lambda pair: submit(pair[1]), list_jobs(), count_room)) as finished,
        ):
            for (task, _), future in finished:
                self._collect(task, future)
                record(task)
        for upload in self.enrolment.uploads:
            if upload.kept:  # the roster may have changed
                self._record(self._read_line(upload).assign(upload))
        summary = self._publish()
        self.journal.settle([upload.name for upload in self.enrolment.uploads])
        return summary

    @contextmanager
    def _open_pool(self) -> Iterator[tuple[Callable[[Job], Future[JobResult]], Callable[[], int]]]:
        """Yields two functions: one submits a job, and one says how many may be under way."""
        grader = self.grader
        if not self.options.cluster:
            yield lambda job: grader.submit(grade_job, grader, job), lambda: 3 * grader.jobs
            return
        from harness.classroom.cluster import Setup, connect

        keys = {upload.variant_key for upload in self.uploads}
        variants = {self.assignment.variant(n, key) for n in self.planner.names for key in keys}
        files = collect_course_files(grader, sorted(variants))
        private = list(map(Path, grader.launcher.private))
        setup = Setup(files, grader.seed, grader.device, self.options.allow_unconfined, private)
        with connect(self.options.cluster, setup) as cluster:
            yield cluster.submit, cluster.count_room

    def _collect(self, task: Task, future: Future[JobResult]) -> None:
        self.graded += 1
        try:
            task.take(future.result())
            self.unanswered = 0
        except UsageError:
            raise
        except CancelledError:
            raise HarnessError(f"the cluster's scheduler has gone. {RESUME}") from None
        except Exception as error:  # such as a cluster's worker that dies of this job
            self.unanswered += 1
            if self.unanswered == MAX_UNANSWERED:
                raise HarnessError(f"one job after another fails: {error}. {RESUME}") from None
            task.fail(error)

    def _record(self, line: JournalLine) -> None:
        if line == (before := self.journal.get(line.submission)):
            return
        self.journal.add(line)
        scores = [sum(result.score for result in each.results) for each in (line, before or line)]
        if scores[0] < scores[1] and not line.faults:
            self.lowered.append(line.submission)

    def _read_line(self, upload: Upload) -> JournalLine:
        line = self.journal.get(upload.name)
        assert line
        return line

    def _publish(self) -> BatchSummary:
        options, enrolment = self.options, self.enrolment
        publisher = Publisher(options.out, self.planner, enrolment)
        setup = SetupCheck.run(map(self._read_line, enrolment.uploads), options.unavailable)
        for upload in enrolment.uploads:
            publisher.add_submission(upload, self._read_line(upload), setup)
        with_work = list(publisher.rows)
        zero = options.zero_missing and not enrolment.unmatched  # that work could be theirs
        for student in enrolment.missing:
            doubt = enrolment.doubts.get(student)
            doubt = doubt or find_possible_work(student, with_work, self.download.strays)
            publisher.add_missing(student, doubt, zero=zero)
        rows = publisher.rows
        doubts = describe_doubts(rows, enrolment, self.download.layout, options.zero_missing)
        summary = BatchSummary(
            rows=rows,
            faults=publisher.count_faults(),
            doubts=list(doubts),
            notices=list(self._list_notices(setup)),
            graded=self.graded,
            kept=len(enrolment.uploads) - self.graded,
        )
        publisher.write_tables(summary, self.roster.headings if self.roster else [])
        return summary

    def _list_notices(self, setup: SetupCheck) -> Iterator[str]:
        kept = [upload.name for upload in self.enrolment.uploads if upload.kept]
        lists = {
            "Not a submission": self.download.strays,
            "Replaced by another from the same student": self.enrolment.replaced,
            f"Scored less than before (the earlier result is in {REPLACED_FILE})": self.lowered,
            "Failed in a file that was started from another variant": setup.other_variant,
            "Not in this download, and kept from an earlier batch": kept,
            "No problem is named, so totals are out of all that anybody answered": (
                [] if self.assignment.items else self.planner.names
            ),
        }
        yield from (f"{what}: {join_names(names)}" for what, names in lists.items() if names)
