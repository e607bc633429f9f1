"""The grading service. Every interface calls it, and this is the whole path of a submission:

1. Read. `submission.reading` turns text, a file or a folder into candidate files. In a batch,
   `submission.files` does the same for a student's upload, and joins this path at `grade_drafts`.
2. Select. `selection` finds the problems that they answer, and the drafts for each problem.
   `drafts` tries those within one budget of time, and the best one counts.
3. Prepare. `Grader.load` gives the problem's `ProblemGrader`. That holds its bank: the cases, and
   what the reference gives for each, which `oracle` computes once.
4. Run. `grading.case_runner` sends the draft and the inputs to a fresh, confined worker, and
   compares the values that come back with the bank's.
5. Score. `grading.scoring` turns the comparisons into a verdict and a score. If every case passes,
   `aiming` looks for one that takes the code down a path which those never did.
   A right answer then has its cost counted, if the problem has efficiency groups.
6. Explain. After a failure, `feedback` finds the smallest failing call and a diagnosis.
7. Follow through. If the fault lies in an earlier part, `follow_through` grades again with the
   staff's version of that.
8. Time. On request, `timing` measures a right answer beside the reference.

The caller gets a `Result`. Pages and the terminal are rendered from that alone.
"""

import copy
import math
import os
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from harness.catalogue import Catalogue, Folders, list_folders
from harness.devices import Device
from harness.errors import UsageError
from harness.log import log
from harness.sandbox.budget import Budget
from harness.sandbox.interpreter import count_cores
from harness.sandbox.launcher import Launcher, wants_resident

# The rest is imported where it is used, so that a command can load torch in the meantime.
if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

    from harness.grading.result import Result
    from harness.oracle.bank import Bank
    from harness.protocol.messages import Confinement
    from harness.service.drafts import Attempts
    from harness.service.problem_grader import ProblemGrader
    from harness.service.trial import Trial
    from harness.submission.reading import CandidateFile

T = TypeVar("T")
Code = str | bytes | os.PathLike[str]
MAX_BANKS = 100  # a class may have hundreds of variants
MAX_IDLE_ORACLES = 8  # problems whose processes are kept, beyond one for each job
MAX_WAITING = 1000  # results that `grade_many` holds back for an earlier, slower one
JOBS_FOR_A_GPU = 4  # each worker's CUDA context takes about half a gigabyte


class Grader:
    """Grades code. It is a context manager, and is safe to share between threads.

    docs/api.md describes the arguments. The last three serve the harness's own commands:
    `resident` uses the fork server that outlives them, `private` names further paths that no
    submission may read, and `user` is the user that a worker becomes where Landlock is missing.
    """

    def __init__(
        self,
        problems: Folders | Catalogue = (),
        device: str = "cpu",
        seed: int = 0,
        jobs: int | None = None,
        *,
        seconds: float | None = None,
        shrink: bool = False,
        allow_unconfined: bool = False,
        resident: bool = False,
        private: Iterable[Path] = (),
        user: int | None = None,
    ) -> None:
        for name, value in (("jobs", jobs), ("seconds", seconds)):
            if value is not None and not value > 0:
                raise UsageError(f"{name} must be more than 0, not {value}")
        self.launcher = Launcher(resident, private, allow_unconfined, user)
        self.seconds = seconds or math.inf
        self.shrink = shrink
        if not isinstance(problems, Catalogue):
            problems = Catalogue(list_folders(problems))
        self._open(problems, device, seed)
        spreads = self.device is Device.CUDA and jobs != 1
        gpus = self.launcher.spread_over_gpus() if spreads else 0
        self.jobs = jobs or min(count_cores(), JOBS_FOR_A_GPU * gpus or count_cores())
        self._slots = threading.BoundedSemaphore(self.jobs)
        self._calls = self.launcher.lifetime.share()  # the budget of all the calls under way
        self._lock = threading.RLock()
        self._pool: ThreadPoolExecutor | None = None

    def grade(self, code: Code, problem: str | None = None, *, timed: bool = False) -> "Result":
        """A `str` is source text; a `Path` is a file or a folder.

        Without a problem, the names that the code defines decide. If it answers several, the
        result is the one with the lowest score. Nothing that the code does raises an exception.
        With `timed`, a right answer is also timed beside the reference.
        """
        return self._grade_one(code, problem, self.make_budget(), timed)

    def grade_many(
        self, pairs: Iterable[tuple[Code, str | None]], *, timed: bool = False
    ) -> Generator["Result", None, None]:
        """Takes `(code, problem)` pairs as there is room for them, and yields results in order."""
        from harness.service.pool import run_jobs

        everything = self.make_budget()
        waiting: dict[int, Future[Result]] = {}
        due = 0
        finished = run_jobs(
            lambda job: self.submit(self._grade_one, *job[1], everything, timed),
            enumerate(pairs),
            lambda: 2 * self.jobs if len(waiting) < MAX_WAITING else 0,
        )
        try:
            for (index, _), future in finished:
                waiting[index] = future
                while due in waiting:
                    yield waiting.pop(due).result()
                    due += 1
        finally:  # the caller may stop early
            everything.cancel()
            finished.close()

    def cancel(self) -> None:
        """Every call that is under way, in any thread, raises `Cancelled`. Later calls work."""
        with self._lock:
            self._calls.cancel()
            self._calls = self.launcher.lifetime.share()

    def close(self) -> None:
        """Cancel what is under way, and end every process that this grader started."""
        self.launcher.lifetime.cancel()
        if self._pool:
            self._pool.shutdown()
        self.close_oracles()
        self.launcher.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # The methods below are for the harness's own interfaces.

    @classmethod
    def for_own_work(cls, folders: Iterable[Path] = (), **options: Any) -> Self:
        """For people's own code, with the problems of the nearest pack or `harness.toml` too.

        It grades even where it cannot confine, shrinks failing calls, and keeps torch loaded.
        """
        options = {"jobs": 1, "resident": wants_resident()} | options
        return cls(Catalogue.here(folders), shrink=True, allow_unconfined=True, **options)

    def grade_each(
        self,
        code: "Code | list[CandidateFile]",
        problems: Sequence[str] = (),
        *,
        budget: Budget | None = None,
        strict: bool = True,
        timed: bool = False,
    ) -> "list[Result]":
        """A result for each of `problems` or, with none, for each problem that the code answers.

        With `strict`, a marker that names no problem raises UsageError. Otherwise it is ignored.
        """
        from harness.service import selection
        from harness.service.helpers import drop_helpers
        from harness.spec.problem import summarise
        from harness.submission.reading import read_code

        wanted = [entry for name in problems for entry in self.load(name).problem.entries]
        files = (
            code if isinstance(code, list) else read_code(code, self.catalogue.may_import, wanted)
        )
        names = problems or selection.find_problems(files, self.catalogue, strict=strict)
        if not names:
            return [selection.explain_no_answer(files, self.catalogue)]
        loaded = [self.load(name).problem for name in names]
        summaries = [summarise(each.id, each.track, each.spec) for each in loaded]
        budget = (budget or self.make_budget()).share(self.seconds)
        asked = [each.entry for each in summaries] if problems else None
        results = [self.grade_drafts(files, name, asked, budget, timed).best for name in names]
        return results if problems else drop_helpers(results, summaries, files)

    def run(
        self, code: Code, call: str | int, problem: str | None = None, budget: Budget | None = None
    ) -> "Trial":
        """Try the learner's own call, or the example with this number, beside the reference."""
        from harness.service.trial import choose_problem, run_trial
        from harness.submission.reading import read_code

        files = read_code(code, self.catalogue.may_import)
        loaded = self.load(problem or choose_problem(files, self.catalogue, call))
        with self._slots:
            return run_trial(loaded, files, call, budget or self.make_budget())

    def grade_drafts(
        self,
        files: "list[CandidateFile]",
        name: str,
        asked: list[str] | None,
        budget: Budget,
        timed: bool = False,
    ) -> "Attempts":
        """Grade one problem. `asked` has the entries of all the problems that the caller named."""
        from harness.service.drafts import try_drafts

        self.launcher.start()
        with self._slots:
            problem = self.load(name)
            try:
                parts = [self.load(part.id) for part in problem.problem.parts]
                attempts = try_drafts(problem, files, asked, budget, self.shrink, parts)
                if timed:
                    from harness.service.timing import add_timing

                    attempts = add_timing(problem, attempts, asked, budget)
            finally:
                if problem not in list(self._problems.values()):  # it was dropped in the meantime
                    problem.close()
        best = attempts.best
        log("debug", "%s on %s: %s, score %g", best.file, best.problem, best.verdict, best.score)
        return attempts

    def load(self, name: str, seed: int | None = None) -> "ProblemGrader":
        """The problem with this id. Those used most recently are kept, with their banks."""
        from harness.service.problem_grader import ProblemGrader

        key = name, self.seed if seed is None else seed
        with self._lock:
            problem = self._problems.pop(key, None) or ProblemGrader(
                self.launcher, self.catalogue.load(name), key[1], self.device, self._thaw(name)
            )
            self._problems[key] = problem
            if len(self._problems) > MAX_BANKS:
                self._problems.pop(next(iter(self._problems))).close()
        self.close_oracles(keep=self.jobs + MAX_IDLE_ORACLES)
        return problem

    def close_oracles(self, keep: int = 0) -> None:
        """All but those of the latest problems. They start again if they are needed."""
        with self._lock:
            older = list(self._problems.values())[: -keep or None]
        for problem in older:
            problem.close()

    def submit(self, function: Callable[..., T], *arguments: Any) -> "Future[T]":
        """Run it in the pool. Threads suffice, since the work is done in the workers."""
        from concurrent.futures import ThreadPoolExecutor

        with self._lock:
            self.launcher.lifetime.charge(0)  # raises if this grader is closed
            self._pool = self._pool or ThreadPoolExecutor(self.jobs, "harness")
            return self._pool.submit(function, *arguments)

    def make_budget(self) -> Budget:
        """For one call, which `cancel` then stops."""
        return self._calls.share()

    def probe(self) -> "Confinement":
        """Start a worker, to learn what confines it. Raises UsageError if it is of no use."""
        from harness.sandbox.worker_client import WorkerClient
        from harness.spec.model import Limits

        with closing(WorkerClient(self.launcher, Limits(), self.device, self._calls)) as worker:
            return worker.confinement

    @contextmanager
    def reopen(
        self, catalogue: Catalogue, device: str | None = None, seed: int | None = None
    ) -> Iterator["Grader"]:
        """A grader that shares this one's fork server. It sees problems that were edited since."""
        other = copy.copy(self)
        other._open(catalogue, device or self.device, self.seed if seed is None else seed)
        try:
            yield other
        finally:
            other.close_oracles()

    def _open(self, catalogue: Catalogue, device: str, seed: int) -> None:
        self.catalogue = catalogue
        self.device = Device.parse(device)
        self.seed = seed
        self.launcher.hide(catalogue.private)
        self._problems: dict[tuple[str, int], ProblemGrader] = {}  # the latest used comes last

    def _grade_one(self, code: Code, problem: str | None, budget: Budget, timed: bool) -> "Result":
        budget.charge(0)  # raises if it was cancelled while it waited
        results = self.grade_each(
            code, [problem] if problem else [], budget=budget, strict=False, timed=timed
        )
        return min(results, key=lambda result: (result.passed, result.score))

    def _thaw(self, name: str) -> "Bank | None":
        """The bank of a pack's problem, and None for any other."""
        if found := self.catalogue.packed(name):
            from harness.packs.frozen_bank import load_frozen_bank

            return load_frozen_bank(*found)
        return None
