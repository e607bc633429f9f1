"""Grades one submission: picks the file that counts for each problem, and hands it to a desk."""

import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from harness.classroom.answers import MAX_LISTED, Answer, Parcel, helpers_among, read_answers
from harness.classroom.definitions import find_missing_packages
from harness.classroom.drafts import grade_drafts, rank_result
from harness.classroom.students import join_names
from harness.errors import HarnessError, ProblemError
from harness.grading.desk import Desk
from harness.grading.result import Failure, Result
from harness.runner.sandbox import Budget

MAX_GRADERS = 48  # each holds a bank, and a class may have hundreds of variants


class Job(Struct, frozen=True):
    parcel: Parcel
    problems: dict[str, str]  # each one's fingerprint, by id
    entries: list[str]  # of all the assignment's problems


class Fault(Struct, frozen=True):
    """Why a problem has no result. It is never the student's."""

    problem: str
    whose: Literal["problem", "harness"]
    message: str

    @classmethod
    def of(cls, problem: str, error: Exception) -> "Fault":
        foreseen = isinstance(error, HarnessError | OSError)
        message = str(error) if foreseen else "".join(traceback.format_exception(error))
        whose: Literal["problem", "harness"] = (
            "problem" if isinstance(error, ProblemError) else "harness"
        )
        return cls(problem, whose, message.encode(errors="replace").decode())


Outcome = Result | Fault


class Cause(Struct, frozen=True, omit_defaults=True):
    """What may have made an answer fail, other than the student's own mistake."""

    missing_packages: list[str] = []
    other_variant: bool = False  # the file was started from another variant than the student's
    unread: str = ""  # why a file that may hold the answer was not read


class Marks(Struct):
    results: list[Result] = []
    faults: list[Fault] = []
    causes: dict[str, Cause] = {}  # by problem


class Marker:
    def __init__(self, desk: Desk, scratch: Path | None = None) -> None:
        self.desk = desk
        self.scratch = scratch
        self.unsound: dict[str, str] = {}  # finding that out takes seconds, so it is done once

    def mark(self, job: Job) -> Marks:
        if len(self.desk.graders) > MAX_GRADERS:
            self.desk.close()
            self.desk.graders.clear()
        marks, answers = Marks(), None
        for problem in job.problems:
            try:
                self._prepare(problem)
                answers = answers or read_answers(job.parcel, self.scratch)
                result, cause = self._grade_best(problem, answers, job)
                marks.results.append(result)
                if not result.passed and cause != Cause():
                    marks.causes[problem] = cause
            except Exception as error:
                marks.faults.append(Fault.of(problem, error))
        return marks

    def _prepare(self, problem: str) -> None:
        if problem in self.unsound:
            raise ProblemError(self.unsound[problem])
        try:
            _ = self.desk.grader(problem).bank
        except ProblemError as error:
            self.unsound[problem] = str(error)
            raise

    def _grade_best(self, name: str, answers: list[Answer], job: Job) -> tuple[Result, Cause]:
        if not answers:
            found = f" It holds {_listed(job.parcel.others)}." if job.parcel.others else ""
            failure = Failure(f"The submission holds no .py file and no notebook.{found}")
            return Result(name, "not-found", failure=failure), Cause(unread=failure.message)

        def grade(answer: Answer, budget: Budget) -> Result:
            if answer.submission is None:
                return Result(name, "error", file=answer.file, failure=Failure(answer.unreadable))
            return self.desk.grade(
                answer.submission, [name], answer.prose, besides=job.entries, budget=budget
            )[0]

        problem, by_file = self.desk.grader(name).problem, {a.file: a for a in answers}
        tried = grade_drafts(_candidates(answers, problem.entry, job.entries), problem, grade)
        file = max(tried, key=lambda file: rank_result(tried[file]))
        best, notes = tried[file], []
        base = name.partition("@")[0]
        started = [m for m in by_file[file].contents.markers if m.partition("@")[0] == base]
        if other_variant := bool(started) and name not in started and not best.passed:
            other = started[0][:200]
            notes.append(
                f"This file was started from another variant, `{other}`. Yours is `{name}`."
            )
        notes += _choice(best, list(tried.values()), answers)
        missing = {
            package
            for each, result in tried.items()
            for package in find_missing_packages(by_file[each], problem.entry, result)
        }
        cause = Cause(sorted(missing), other_variant, next(iter(job.parcel.refused.values()), ""))
        return replace(best, notes=[*best.notes, *notes]), cause


def _candidates(answers: list[Answer], entry: str, entries: list[str]) -> list[Answer]:
    """The files that define the entry; failing that, those that might have meant to."""
    helpers = helpers_among(answers)
    ordered = sorted(answers, key=lambda answer: answer.file in helpers)
    if defining := [answer for answer in ordered if entry in answer.contents.names]:
        return defining
    spare = [
        answer
        for answer in ordered
        if answer.file not in helpers and not set(entries).intersection(answer.contents.names)
    ]
    return spare or ordered[:1]


def _choice(best: Result, tried: list[Result], answers: list[Answer]) -> Iterator[str]:
    if len(answers) == 1:
        return
    graded = {result.file for result in tried}
    beaten = [f"`{r.file}` ({r.score:.2f})" for r in tried if r is not best]
    left = [answer.file for answer in answers if answer.file not in graded]
    yield (
        f"`{best.file}` counts."
        + (f" It scores at least as well as {', '.join(beaten)}." if beaten else "")
        + (f" Not graded for this problem: {_listed(left)}." if left else "")
    )
    unread = [a.unreadable for a in answers if a.unreadable and a.file != best.file]
    yield from [] if best.passed else unread[:MAX_LISTED]


def _listed(files: list[str]) -> str:
    return join_names([f"`{file}`" for file in files], MAX_LISTED)
