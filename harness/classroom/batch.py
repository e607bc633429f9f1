"""A batch: every submission through a court, into the journal, and out to the tables."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from harness.classroom import gradebook, pages
from harness.classroom.archive import Archive, opened
from harness.classroom.assignment import Assignment
from harness.classroom.bench import Court, local_court
from harness.classroom.bundle import course_files
from harness.classroom.enrolment import Enrolment, enrol
from harness.classroom.gradebook import Cell, Row
from harness.classroom.journal import Journal, journal_in
from harness.classroom.layouts import Download, sort_out
from harness.classroom.marking import OTHER_VARIANT, Fault, Marks
from harness.classroom.plan import Planner, Task
from harness.classroom.roster import Roster
from harness.classroom.wire import Setup
from harness.errors import HarnessError, UsageError
from harness.places import write_atomically

REPLY = msgspec.msgpack.Decoder(Marks | str)  # text is a judge's refusal to grade at all
RESUME = "What is graded is kept, and the same command resumes."
PAGE_LIST = ".pages"
MOST_UNANSWERED = 10  # jobs in a row; by then it is the machine, not a submission


@dataclass(frozen=True, kw_only=True)
class Options:
    source: Path
    out: Path
    roster: Roster | None = None
    layout: str | None = None
    device: str = "cpu"
    confined: bool = True
    jobs: int | None = None
    cluster: str | None = None


@dataclass
class Summary:
    rows: list[Row] = field(default_factory=list)
    faults: Counter[Fault] = field(default_factory=Counter)
    graded: int = 0  # submissions that this run graded
    other_variant: int = 0


@contextmanager
def open_batch(assignment: Assignment, options: Options) -> Iterator["Batch"]:
    if options.source.resolve() == options.out.resolve():
        raise UsageError("--out must not be the folder of submissions")
    with opened(options.source, skip=options.out) as archive:
        yield Batch(assignment, options, archive)


class Batch:
    def __init__(self, assignment: Assignment, options: Options, archive: Archive) -> None:
        self.assignment = assignment
        self.options = options
        download = sort_out(archive, options.layout)
        if not download.hand_ins:
            raise UsageError(f"{options.source} holds no .py file, notebook or student's folder")
        self.layout = download.layout
        roster = options.roster.students if options.roster else None
        self.enrolment = enrol(download.hand_ins, roster)
        self.hand_ins = self.enrolment.hand_ins
        self.planner = Planner(assignment, self.hand_ins, options.device)
        self.notices = list(_notices(archive, download, self.enrolment))
        if not assignment.items:
            self.notices.append("No problem is named, so each is graded on those that it answers.")
        students = [student for hand_in in self.hand_ins for student in hand_in.students]
        self.pages = pages.page_names(students + self.enrolment.missing)
        self.summary = Summary()
        self.unanswered = 0

    def run(self, advance: Callable[[], None]) -> Summary:
        out = self.options.out
        try:
            with journal_in(out) as journal:
                self._clear_pages()
                with self._court() as court:
                    for task in self._tasks(court, journal):
                        self._record(task, journal)
                        advance()
                self._publish()
                journal.settle(hand_in.name for hand_in in self.hand_ins)
        except OSError as error:
            place = error.filename or out
            raise HarnessError(f"{place}: {error.strerror or error}. {RESUME}") from None
        return self.summary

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

    def _tasks(self, court: Court, journal: Journal) -> Iterator[Task]:
        """Each submission, once it has all its outcomes. Only a few are in memory at a time."""
        under_way: dict[Future[bytes], Task] = {}

        def collect(leaving: int) -> Iterator[Task]:
            while len(under_way) > leaving:
                for future in wait(under_way, return_when=FIRST_COMPLETED).done:
                    self.summary.graded += 1
                    yield self._finished(under_way.pop(future), future)

        for hand_in in self.hand_ins:
            task, job = self.planner.plan(hand_in, journal.get(hand_in.name))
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
            if self.unanswered == MOST_UNANSWERED:
                raise HarnessError(f"one judge after another fails: {error}. {RESUME}") from None
            task.fail(error)
            return task
        if isinstance(reply, str):
            raise UsageError(reply)
        self.unanswered = 0
        task.take(reply)
        return task

    def _record(self, task: Task, journal: Journal) -> None:
        hand_in, line, outcomes = task.hand_in, task.line, task.outcomes
        if line != journal.get(hand_in.name):
            journal.add(line)
        self.summary.faults.update(line.faults)
        notes = [note for result in line.results for note in result.notes]
        self.summary.other_variant += any(note.startswith(OTHER_VARIANT) for note in notes)
        cells = {name: Cell.of(o, self.assignment.points(name)) for name, o in outcomes.items()}
        for student in hand_in.students:
            remark = " ".join([*hand_in.notes, self.enrolment.remarks.get(student, "")]).strip()
            row = Row(student, self.pages[student], hand_in.name, hand_in.late, cells, remark)
            try:
                page = pages.feedback_page(self.assignment, row, outcomes, hand_in.notes)
            except Exception as error:  # one student's output must not cost the class its tables
                self.summary.faults[Fault.of(row.page, error)] += 1
                page = pages.feedback_page(self.assignment, row, {}, hand_in.notes)
            self._write(row.page, page)
            self.summary.rows.append(row)

    def _publish(self) -> None:
        assignment, names, summary = self.assignment, self.planner.names, self.summary
        for student in self.enrolment.missing:
            summary.rows.append(row := Row(student, self.pages[student]))
            self._write(row.page, pages.feedback_page(assignment, row, {}, []))
        rows = summary.rows
        rows.sort(key=lambda row: (row.student.name.casefold(), row.student.id, row.page))
        if summary.other_variant:
            self.notices.append(
                f"{summary.other_variant} failed in a file that was started from another variant "
                "than theirs. If most did, check the secret and the ids that packs were made with."
            )
        headings = self.options.roster.headings if self.options.roster else []
        column = gradebook.canvas_column(assignment.title, headings)
        possible = sum(map(assignment.points, names)) if assignment.items else None
        self._write("gradebook.csv", gradebook.gradebook_csv(assignment, names, rows))
        self._write("canvas.csv", gradebook.canvas_csv(column, possible, rows))
        report = pages.class_report(assignment, names, rows, summary.faults, self.notices)
        self._write("report.html", report)

    def _clear_pages(self) -> None:
        """Remove the pages that an earlier batch wrote here for students who have since gone."""
        folder = self.options.out / pages.FOLDER
        folder.mkdir(exist_ok=True)
        listed, names = self.options.out / PAGE_LIST, [Path(p).name for p in self.pages.values()]
        earlier = (
            set(listed.read_text("utf-8", "replace").split("\n")) if listed.exists() else set()
        )
        for name in earlier.difference(names).intersection(page.name for page in folder.iterdir()):
            (folder / name).unlink()
        self._write(PAGE_LIST, "\n".join(names).encode())

    def _write(self, name: str, content: bytes) -> None:
        write_atomically(self.options.out / name, content)


def _notices(archive: Archive, download: Download, enrolment: Enrolment) -> Iterator[str]:
    unlisted = [s.name for s, remark in enrolment.remarks.items() if remark.startswith("Not ")]
    for what, names in {
        "Links are not followed": sorted(archive.links),
        "Not a submission": download.strays,
        "Replaced by another from the same student": enrolment.replaced,
        "Graded, but not matched to the roster": unlisted,
    }.items():
        if names:
            more = f" and {len(names) - 20} more" if names[20:] else ""
            yield f"{what}: {', '.join(names[:20])}{more}"
