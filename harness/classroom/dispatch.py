"""Hands a batch's jobs to this machine's pool or to a cluster, and journals each result."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import closing, contextmanager
from pathlib import Path

from harness.classroom.bundle import collect_course_files
from harness.classroom.gradebook.journal import Journal
from harness.classroom.jobs import Job, JobResult, grade_job
from harness.classroom.plan import Planner, Task
from harness.classroom.students import Upload
from harness.errors import HarnessError, UsageError
from harness.service.pool import run_jobs

RESUME = "What is graded is kept, and the same command resumes."
MAX_UNANSWERED = 10  # when this many jobs fail in a row, the machine is at fault


class Dispatcher:
    def __init__(
        self, planner: Planner, journal: Journal, cluster: str | None, allow_unconfined: bool
    ) -> None:
        self.planner = planner
        self.journal = journal
        self.cluster = cluster
        self.allow_unconfined = allow_unconfined
        self.graded = self.unanswered = 0

    def grade(self, uploads: list[Upload], advance: Callable[[], None]) -> int:
        """Returns how many needed grading. `advance` is called as each upload is done."""

        def record(task: Task) -> None:
            self.journal.update(self.planner.make_line(task))
            advance()

        def list_jobs() -> Iterator[tuple[Task, Job]]:
            for upload in uploads:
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
        return self.graded

    @contextmanager
    def _open_pool(self) -> Iterator[tuple[Callable[[Job], Future[JobResult]], Callable[[], int]]]:
        """Yields two functions: one submits a job, and one says how many may be under way."""
        grader = self.planner.grader
        if not self.cluster:
            yield lambda job: grader.submit(grade_job, grader, job), lambda: 3 * grader.jobs
            return
        from harness.classroom.cluster import Setup, connect

        variants = {variant for given in self.planner.variants.values() for variant in given}
        files = collect_course_files(grader, sorted(variants))
        private = list(map(Path, grader.launcher.private))
        setup = Setup(files, grader.seed, grader.device, self.allow_unconfined, private)
        with connect(self.cluster, setup) as cluster:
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
