"""A batch, from a download to the tables.

1. The download's files are sorted by sender (`layouts`), and joined with what earlier batches left
   in the output folder (`record`).
2. Each sender is matched to the roster (`enrolment`).
3. Whatever has no result yet (`plan`) is graded (`marking`), and added to the journal.
4. The tables and pages are made from the journal alone (`publishing`). Where it is uncertain whose
   work it is, or whether the grader was set up right, the grade is withheld (`doubts`).
"""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from harness.classroom.archive import Archive, open_archive
from harness.classroom.assignment import Assignment
from harness.classroom.bench import Court, local_court
from harness.classroom.bundle import course_files
from harness.classroom.doubts import SetupCheck, describe_doubts, find_possible_work
from harness.classroom.enrolment import enrol
from harness.classroom.journal import REPLACED_FILE, Journal, Line, journal_in
from harness.classroom.layouts import sort_out
from harness.classroom.marking import Marks
from harness.classroom.plan import Planner, Task
from harness.classroom.publishing import Publisher, Summary
from harness.classroom.record import Record, read_record, save_roster
from harness.classroom.roster import Roster
from harness.classroom.students import HandIn, join_names, normal
from harness.classroom.wire import Setup
from harness.errors import HarnessError, UsageError

REPLY = msgspec.msgpack.Decoder(Marks | str)  # text is a judge's refusal to grade at all
RESUME = "What is graded is kept, and the same command resumes."
MAX_UNANSWERED = 10  # jobs in a row; by then it is the machine, not a submission


@dataclass(frozen=True, kw_only=True)
class Options:
    source: Path
    out: Path
    roster: Roster | None = None
    layout: str | None = None
    replace: bool = False
    zero_missing: bool = False
    unavailable: tuple[str, ...] = ()
    device: str = "cpu"
    confined: bool = True
    jobs: int | None = None
    cluster: str | None = None


@contextmanager
def open_batch(assignment: Assignment, options: Options) -> Iterator["Batch"]:
    if options.source.resolve() == options.out.resolve():
        raise UsageError("--out must not be the folder of submissions")
    try:
        with (
            open_archive(options.source, options.out) as archive,
            journal_in(options.out) as journal,
        ):
            yield Batch(assignment, options, archive, journal)
    except OSError as error:
        place = error.filename or options.out
        raise HarnessError(f"{place}: {error.strerror or error}. {RESUME}") from None


class Batch:
    def __init__(
        self, assignment: Assignment, options: Options, archive: Archive, journal: Journal
    ) -> None:
        self.assignment = assignment
        self.options = options
        self.journal = journal
        record = Record() if options.replace else read_record(options.out, journal, assignment)
        self.roster = options.roster or record.roster
        students = [student for hand_in in record.hand_ins for student in hand_in.students]
        students += self.roster.students if self.roster else []
        known = {normal(key) for s in students for key in (s.id, s.name, s.login, s.email)}
        self.download = sort_out(archive, options.layout, known)
        if not (given := {hand_in.name for hand_in in self.download.hand_ins}):
            raise UsageError(f"{options.source} holds no .py file, notebook or student's folder")
        kept = [hand_in for hand_in in record.hand_ins if hand_in.name not in given]
        self.enrolment = enrol(kept + self.download.hand_ins, self.roster)
        self.hand_ins = [hand_in for hand_in in self.enrolment.hand_ins if not hand_in.kept]
        earlier = [problem for hand_in in kept for problem in record.problems[hand_in.name]]
        self.planner = Planner(assignment, self.hand_ins, options.device, earlier)
        record.check_problems(self.planner.names, given)
        self.upgraded = record.upgraded
        self.graded = self.unanswered = 0
        self.lowered: list[str] = []

    def run(self, advance: Callable[[], None]) -> Summary:
        save_roster(self.options.out, self.roster)
        for line in self.upgraded:
            self.journal.add(line)
        with self._court() as court:
            for task in self._tasks(court):
                self._record(self.planner.make_line(task))
                advance()
        for hand_in in self.enrolment.hand_ins:
            if hand_in.kept:  # the roster may have changed
                self._record(self._read_line(hand_in).assign(hand_in))
        summary = self._publish()
        self.journal.settle([hand_in.name for hand_in in self.enrolment.hand_ins])
        return summary

    def _court(self) -> AbstractContextManager[Court]:
        options, catalogue = self.options, self.assignment.catalogue
        private = (options.source, options.out, self.assignment.secret_file)
        setup = Setup(
            str(self.assignment.seed),
            options.device,
            options.confined,
            folders=[] if options.cluster else list(map(str, catalogue.folders)),
            files=course_files(catalogue, self.planner.names) if options.cluster else {},
            private=[str(path.resolve()) for path in (*private, *catalogue.private)],
        )
        if options.cluster:
            from harness.classroom.cluster import cluster_court

            return cluster_court(setup, options.cluster)
        return local_court(setup, options.jobs)

    def _tasks(self, court: Court) -> Iterator[Task]:
        """Each submission, once it has all its outcomes. Only a few are in memory at a time."""
        under_way: dict[Future[bytes], Task] = {}

        def collect(leaving: int) -> Iterator[Task]:
            while len(under_way) > leaving:
                for future in wait(under_way, return_when=FIRST_COMPLETED).done:
                    self.graded += 1
                    yield self._finished(under_way.pop(future), future)

        for hand_in in self.hand_ins:
            task, job = self.planner.plan(hand_in, self.journal.get(hand_in.name))
            if job is None:
                yield task
            else:
                under_way[court.submit(msgspec.msgpack.encode(job))] = task
                yield from collect(court.room() - 1)
        yield from collect(0)

    def _finished(self, task: Task, future: Future[bytes]) -> Task:
        try:
            reply = REPLY.decode(future.result())
        except CancelledError:
            raise HarnessError(f"the cluster's scheduler has gone. {RESUME}") from None
        except Exception as error:  # a judge or a worker died of it, or is broken
            self.unanswered += 1
            if self.unanswered == MAX_UNANSWERED:
                raise HarnessError(f"one judge after another fails: {error}. {RESUME}") from None
            task.fail(error)
            return task
        if isinstance(reply, str):
            raise UsageError(reply)
        self.unanswered = 0
        task.take(reply)
        return task

    def _record(self, line: Line) -> None:
        if line == (before := self.journal.get(line.submission)):
            return
        self.journal.add(line)
        scores = [sum(result.score for result in each.results) for each in (line, before or line)]
        if scores[0] < scores[1] and not line.faults:
            self.lowered.append(line.submission)

    def _read_line(self, hand_in: HandIn) -> Line:
        line = self.journal.get(hand_in.name)
        assert line
        return line

    def _publish(self) -> Summary:
        options, enrolment = self.options, self.enrolment
        publisher = Publisher(options.out, self.planner, enrolment)
        setup = SetupCheck.run(map(self._read_line, enrolment.hand_ins), options.unavailable)
        for hand_in in enrolment.hand_ins:
            publisher.add_submission(hand_in, self._read_line(hand_in), setup)
        handed_in = list(publisher.rows)
        zero = options.zero_missing and not enrolment.unmatched  # which could be anybody's
        for student in enrolment.missing:
            doubt = enrolment.doubts.get(student)
            doubt = doubt or find_possible_work(student, handed_in, self.download.strays)
            publisher.add_missing(student, doubt, zero=zero)
        doubts = describe_doubts(
            publisher.rows, enrolment, self.download.layout, options.zero_missing
        )
        summary = Summary(
            rows=publisher.rows,
            faults=publisher.count_faults(),
            doubts=list(doubts),
            notices=list(self._list_notices(setup)),
            graded=self.graded,
            kept=len(enrolment.hand_ins) - self.graded,
        )
        publisher.write_tables(summary, self.roster.headings if self.roster else [])
        return summary

    def _list_notices(self, setup: SetupCheck) -> Iterator[str]:
        kept = [hand_in.name for hand_in in self.enrolment.hand_ins if hand_in.kept]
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
