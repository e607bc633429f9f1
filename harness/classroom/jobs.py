"""A job: one student's files, and the problems to grade them on. A cluster's workers run it too."""

import traceback
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from harness.classroom.bundle import hash_problem, list_versions
from harness.classroom.packages import find_missing_packages
from harness.classroom.similarity.variants import find_solved_variant
from harness.errors import Cancelled, HarnessError, ProblemError, UsageError
from harness.grading.result import Result
from harness.service.drafts import Attempts
from harness.service.grader import Grader
from harness.submission.files import SubmissionFiles, read_candidates


class Job(Struct, frozen=True):
    files: SubmissionFiles
    problems: dict[str, str]  # each one's fingerprint, by id
    entries: list[str]  # of all the assignment's problems
    rivals: dict[str, list[str]] = {}  # by problem: the variants that classmates were given
    timed: bool = False


class Fault(Struct, frozen=True):
    """Why a problem has no result. The problem or the harness is to blame, never the student."""

    problem: str
    whose: Literal["problem", "harness"]
    message: str

    @classmethod
    def from_error(cls, problem: str, error: Exception) -> "Fault":
        foreseen = isinstance(error, HarnessError | OSError)
        message = str(error) if foreseen else "".join(traceback.format_exception(error))
        message = message.encode(errors="replace").decode()
        return cls(problem, "problem" if isinstance(error, ProblemError) else "harness", message)


ResultOrFault = Result | Fault


class Cause(Struct, frozen=True, omit_defaults=True):
    """What may have made an answer fail, other than the student's own mistake."""

    missing_packages: list[str] = []
    other_variant: bool = False  # the file was started from another variant than the student's
    unread: str = ""  # why a file that may hold the answer was not read
    solves: str = ""  # a classmate's variant, which the answer passes


class JobResult(Struct):
    results: dict[str, ResultOrFault] = {}  # by problem
    causes: dict[str, Cause] = {}  # by problem


def grade_job(grader: Grader, job: Job) -> JobResult:
    """A fault of one problem stops no other. Raises UsageError if this machine can grade none."""
    grader.launcher.start()
    done, budget = JobResult(), grader.make_budget()
    files = None
    for name in job.problems:
        try:
            files = files or read_candidates(job.files, _list_entries(grader, job))
            attempts = grader.grade_drafts(files, name, job.entries, budget, job.timed)
            solves = find_solved_variant(grader, attempts, job.rivals.get(name, []), budget)
            cause = _find_cause(attempts, grader.load(name).problem.entry, job.files, solves)
        except (Cancelled, UsageError):
            raise
        except Exception as error:
            done.results[name] = Fault.from_error(name, error)
            continue
        done.results[name] = attempts.best
        if not attempts.best.passed and cause != Cause():
            done.causes[name] = cause
    return done


def _list_entries(grader: Grader, job: Job) -> list[str]:
    """All that its problems ask for or, if one of those is faulty, none."""
    with suppress(ProblemError):
        return [entry for name in job.problems for entry in grader.load(name).problem.entries]
    return []


def require_same_problems(grader: Grader, job: Job) -> None:
    for name, wanted in job.problems.items():
        if hash_problem(grader.load(name)) != wanted:
            have = ", ".join(map(" ".join, list_versions().items()))
            raise UsageError(
                f"a cluster's worker has another `{name}` than the batch: it has other versions "
                f"({have}), or lacks a module that the reference imports"
            )


def _find_cause(attempts: Attempts, entry: str, files: SubmissionFiles, solves: str) -> Cause:
    missing = {
        package
        for draft, result in attempts.tried
        if result.verdict in ("error", "not-found")
        for package in find_missing_packages(draft, entry, result)
    }
    unread = [*files.refused.values()]
    unread += (draft.unreadable for draft, _ in attempts.tried if not draft.file)
    return Cause(sorted(missing), attempts.other_variant, next(iter(unread), ""), solves)
